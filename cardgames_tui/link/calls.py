"""A library's methods as data for the wire. Their type hints check both ends."""

from functools import cache
from typing import Any, get_type_hints

from cardgames_tui.link.library import Library

CALLS = (
    *("remember", "progress", "advance"),
    *("decks", "read_deck", "save_deck", "delete_deck"),
    *("count", "latest", "standings", "recording", "delete"),
)
"""All that a session may ask the hub to run."""


@cache
def types_of(method: str) -> tuple[Any, Any]:
    """The type of its arguments as a tuple, and of its result."""
    *arguments, result = get_type_hints(getattr(Library, method)).values()
    return tuple.__class_getitem__(tuple(arguments)), result
