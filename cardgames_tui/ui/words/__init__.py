"""What the screens, plain mode and the commands all say, a file for each topic."""
