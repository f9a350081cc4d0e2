"""Who may connect, who they are, and the socket to each of their screens."""
