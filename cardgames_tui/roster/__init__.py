"""The bots on offer: the levels, and the files in the user's `bots` folder."""
