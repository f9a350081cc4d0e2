"""How much a deck file may hold. Each game's model limits its own cards, amounts and texts."""

LARGEST_FILE = 1_000_000
DEEPEST_NESTING = 20
MOST_VALUES = 25_000
MOST_FAULTS_SHOWN = 50
LONGEST_NAME = 40
LONGEST_CODE = 200_000


class Unreadable(Exception):
    """The file holds no data that could be a deck. The message lacks the file's name."""
