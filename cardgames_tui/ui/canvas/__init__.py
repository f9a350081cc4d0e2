"""Drawing. A screen is one grid of cells, which keeps a key press to a few milliseconds."""
