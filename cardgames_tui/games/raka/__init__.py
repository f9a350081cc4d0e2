"""Raka, a fight between warriors made of ordinary playing cards."""
