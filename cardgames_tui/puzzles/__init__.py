"""Short endings with one sure way through: their files, their proof and their table."""
