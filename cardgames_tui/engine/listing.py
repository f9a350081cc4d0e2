"""How a game's cards read in a list: for `deck show` and the workshop."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Summary:
    title: str
    kind: str
    text: str


@dataclass(frozen=True, slots=True)
class Listing:
    summarise: Callable[[Any], Summary]
    """Takes one entry of a list in the deck."""
    count_key: str = ""
    """The key of an entry that says how many copies there are."""
    implied_cards: Callable[[Any], Iterable[Summary]] = lambda deck: ()
    """The cards that a deck holds without an entry for each."""
    starters: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    """By the key of its list, what a new entry begins as."""
