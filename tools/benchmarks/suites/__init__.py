"""Each module has `run()`, which yields Figures."""
