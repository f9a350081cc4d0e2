"""Who is on a server, their tables and chat, and the limits on them."""
