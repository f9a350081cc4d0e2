"""SSH connections, their keys and their terminals."""
