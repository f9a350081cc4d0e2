"""The rulebook, and all else that is put into words."""
