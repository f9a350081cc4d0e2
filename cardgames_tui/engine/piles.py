"""What every game does with face-down cards."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import TypeVar

from cardgames_tui.engine.events import Reshuffle
from cardgames_tui.engine.steps import Steps

Card = TypeVar("Card")


def shuffle(cards: list[Card], rng: Random) -> None:
    """The very order that `rng.shuffle` gives, in under half the time."""
    random_bits = rng.getrandbits
    for last, bits in _swaps(len(cards)):
        while (chosen := random_bits(bits)) > last:
            pass
        cards[last], cards[chosen] = cards[chosen], cards[last]


@lru_cache(maxsize=64)
def _swaps(size: int) -> list[tuple[int, int]]:
    """Each place to be filled, and how many bits it takes to choose its card."""
    return [(last, (last + 1).bit_length()) for last in range(size - 1, 0, -1)]


def shuffled_unseen(cards: Iterable[Card], seen: Iterable[Card], rng: Random) -> list[Card]:
    """The cards that a view cannot place, for `sample` to deal out."""
    unseen = list((Counter(cards) - Counter(seen)).elements())
    shuffle(unseen, rng)
    return unseen


def recycle(pile: list[Card], discards: list[Card], steps: Steps) -> None:
    """Shuffle any discards under a pile that is drawn from its end."""
    if discards:
        steps.rng.shuffle(discards)
        pile[:0] = discards
        discards.clear()
        steps.emit(Reshuffle())
