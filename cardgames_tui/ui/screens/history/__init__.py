"""Looking back: the list of games, the records and the replay viewer."""
