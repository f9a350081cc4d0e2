"""Kanoka on screen."""
