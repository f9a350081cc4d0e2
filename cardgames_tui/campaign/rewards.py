"""Which of the pool's cards a run may be offered, and in how many copies, from their points."""

from collections.abc import Collection, Mapping
from math import ceil
from statistics import mean, median
from typing import Any

from cardgames_tui.campaign.book import Cards, Share
from cardgames_tui.decks.pool import PricedCard
from cardgames_tui.engine.deck import DeckPart, Name
from cardgames_tui.games.kari_ta.rules.cards import MOST_COPIES


class Offers(DeckPart):
    dearest: Share
    """The share of each clan's cards, other than Figures, that are rewards."""
    band: Share
    """How far apart the cards of one offer may be, as a share of the usual worth."""
    figures: tuple[Name, ...]
    """They begin in the hand, which their points do not allow for."""


def rewards_from(
    pool: Mapping[str, PricedCard], decks: Collection[Cards], offers: Offers
) -> dict[str, Any]:
    """The book's `rewards`, `worths` and `band`.

    A reward's worth is the points by which its copies beat as many cards of the starting `decks`.
    Each comes in the copies that bring it nearest to a full set of the middling reward.
    """
    plain = [name for name, card in pool.items() if card.data()["kind"] != "figure"]
    starting = mean(pool[name].points for deck in decks for name in deck)
    by_points = sorted(plain, key=lambda name: (-pool[name].points, name))
    rewards: dict[str, Cards] = {card.clan: {} for card in pool.values()}
    edges = {}
    for clan in rewards:
        own = [name for name in by_points if pool[name].clan == clan]
        for name in own[: ceil(offers.dearest * len(own))]:
            edges[name] = pool[name].points - starting
    usual = MOST_COPIES * median(edges.values())
    copies = {name: _copies(edge, usual) for name, edge in edges.items()}
    for name in (*copies, *offers.figures):
        rewards[pool[name].clan][name] = copies.get(name, 1)
    worths = {name: round(copies[name] * edge, 1) for name, edge in edges.items()}
    return {"rewards": rewards, "worths": worths, "band": offers.band * usual}


def _copies(edge: float, usual: float) -> int:
    return min(range(1, MOST_COPIES + 1), key=lambda copies: abs(copies * edge - usual))
