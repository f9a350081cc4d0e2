"""Looks back at a finished game: what each decision was worth, and what was luck."""
