"""Raka on screen."""
