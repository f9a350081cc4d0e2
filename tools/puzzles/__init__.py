"""Mines the puzzles from simulated games: `python -m tools.puzzles --help`."""
