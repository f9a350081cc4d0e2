"""The `cardgames` command, a file per subcommand."""
