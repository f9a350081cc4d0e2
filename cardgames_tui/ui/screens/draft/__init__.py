"""Picking cards from packs, and building a deck of them."""
