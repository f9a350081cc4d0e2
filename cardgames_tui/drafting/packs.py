"""Packs are dealt from a box with as many copies of each card as one deck may hold.

So any thirty cards out of one box are a legal deck.
"""

from collections.abc import Mapping
from random import Random
from typing import cast

from cardgames_tui.decks.pool import PricedCard
from cardgames_tui.drafting.order import PACK_SIZE
from cardgames_tui.games.kari_ta.rules.cards import MOST_COPIES, Card

Cards = Mapping[str, PricedCard]
"""By name."""


def rules_of(card: PricedCard) -> Card:
    return cast(Card, card.entry())


def deal(cards: Cards, seats: int, rounds: int, rng: Random) -> list[list[str]]:
    """A pack for each seat, round after round. Each has a Figure, if all of its round can."""
    figures = [name for name, card in cards.items() if rules_of(card).kind == "figure"]
    others = [name for name in cards if name not in figures] * MOST_COPIES
    rng.shuffle(figures)
    rng.shuffle(others)
    with_figures = len(figures) // seats * seats
    packs = [figures[at : at + 1] if at < with_figures else [] for at in range(seats * rounds)]
    for pack in packs:
        while len(pack) < PACK_SIZE:
            unlike = (at for at, name in enumerate(others) if name not in pack)
            pack.append(others.pop(next(unlike, 0)))
    return packs
