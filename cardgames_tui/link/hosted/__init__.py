"""What a guest's screen and the hub say to each other, and the screen's end of it."""
