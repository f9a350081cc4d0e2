"""The stored draft that comes before a tournament. Its seats are the entrants."""
