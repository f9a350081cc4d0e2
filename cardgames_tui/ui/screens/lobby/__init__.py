"""The screens of a hosted session: the lobby, a waiting table, and chat."""
