"""Five Tricks: the higher card takes the trick."""
