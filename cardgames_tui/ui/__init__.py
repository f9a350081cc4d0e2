"""The Textual app: menu, set-up, shared widgets, and one screen per game."""
