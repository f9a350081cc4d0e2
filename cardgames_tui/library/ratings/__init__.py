"""Ratings: the scale, the bots' fixed ones, what a match puts at stake, and the ledger."""
