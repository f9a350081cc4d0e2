"""The ladders of rivals in the store."""
