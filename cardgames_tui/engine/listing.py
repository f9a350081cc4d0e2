"""How a game's cards read in a list: for `deck show` and the workshop."""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic

from cardgames_tui.engine.controller import DeckT
from cardgames_tui.engine.deck import DeckPart
from cardgames_tui.engine.value import Value


class Summary(Value):
    title: str
    kind: str
    text: str


def _field_by_field(entry: DeckPart) -> Summary:
    (_, title), *rest = entry.model_dump(mode="json").items()
    text = " ".join(f"{key.replace('_', ' ').capitalize()}: {value}." for key, value in rest)
    return Summary(str(title), "card", text)


class Listing(Value, Generic[DeckT]):
    summarise: Callable[[Any], Summary] = _field_by_field
    """Takes one entry of a list in the deck."""
    count_key: str = ""
    """The key of an entry that says how many copies there are."""
    fewest_cards: int = 0
    """In a legal deck, for the builder's meters."""
    implied_cards: Callable[[DeckT], Iterable[Summary]] = lambda deck: ()
    """The cards that a deck holds without an entry for each."""
    starters: Mapping[str, dict[str, Any]] = {}
    """By the key of its list, what a new entry begins as."""
    same_rules: Callable[[Any, Any], bool] = operator.eq
    """Whether an entry plays as this card of the game's pool does."""
    advice: Callable[[DeckT], str] = lambda deck: ""
    """A sentence on what its builder may have overlooked in a legal deck."""
