"""What every game does with face-down cards."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import TypeVar

from cardgames_tui.engine.events import Reshuffle
from cardgames_tui.engine.steps import Steps

Card = TypeVar("Card")


def shuffled_unseen(cards: Iterable[Card], seen: Iterable[Card], rng: Random) -> list[Card]:
    """The cards that a view cannot place, for `sample` to deal out."""
    unseen = list((Counter(cards) - Counter(seen)).elements())
    rng.shuffle(unseen)
    return unseen


def recycle(pile: list[Card], discards: list[Card], steps: Steps) -> None:
    """Shuffle any discards under a pile that is drawn from its end."""
    if discards:
        steps.rng.shuffle(discards)
        pile[:0] = discards
        discards.clear()
        steps.emit(Reshuffle())
