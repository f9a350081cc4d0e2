"""A deck as it passes between a library and the workshop."""

from typing import Any

from cardgames_tui.engine.value import Value


class StoredDeck(Value):
    game: str
    data: dict[str, Any]
    key: str | None = None
    """None for a deck that is new, or that may not be overwritten."""
    revision: int = 0
    """Tells whether somebody else has changed it since it was read."""
    place: str = ""
    """What to call the place where it is kept: at home, its file."""
