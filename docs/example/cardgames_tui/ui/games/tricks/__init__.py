"""The screen of Five Tricks."""
