"""Series and tournaments: who meets whom, and who stands where. It stores nothing."""
