"""What every game is made of. Knows no screen, file or clock."""
