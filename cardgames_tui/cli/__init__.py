"""The `cardgames` command."""
