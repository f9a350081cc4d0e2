"""The app of a session on a server, and how one starts."""
