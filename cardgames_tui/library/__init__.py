"""What one account owns and may do: settings, decks, matches, history and progress."""
