"""Games between bots, and their reports."""
