"""Finds deck files and reads them into card models."""
