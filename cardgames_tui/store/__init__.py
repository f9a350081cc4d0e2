"""SQLite: saves and settings."""
