"""The palette, its themes, and what a terminal can show of them."""
