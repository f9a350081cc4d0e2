"""Card Kata: the Showdown race, and Basic, which can end in one."""
