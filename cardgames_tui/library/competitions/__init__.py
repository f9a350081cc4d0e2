"""Stored series and tournaments."""
