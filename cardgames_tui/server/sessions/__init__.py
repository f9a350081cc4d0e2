"""The processes that draw guests' screens, and the server that forks them."""
