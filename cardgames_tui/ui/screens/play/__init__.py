"""What the screens of all the games have in common."""
