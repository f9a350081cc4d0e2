"""Hosted tables: their seats, terms and clocks, and the people at them."""
