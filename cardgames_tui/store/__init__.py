"""SQLite: one schema for accounts, their matches, and a server's tables."""
