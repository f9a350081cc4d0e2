"""Choosing players, decks and house rules."""
