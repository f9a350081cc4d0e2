"""Parts that every screen shares. Each paints into the Area that it is given."""
