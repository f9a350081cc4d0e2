"""Clan Wars in the store."""
