"""Play over SSH: a hub that holds every table, and a process for each screen."""
