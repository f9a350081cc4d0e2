"""Each module has `run()`, which plays the real program and calls `photograph`."""
