"""What a screen and a table say to each other."""
