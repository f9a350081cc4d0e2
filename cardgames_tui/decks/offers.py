"""The cards that a deck may be built from."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from cardgames_tui.decks.editing import Data
from cardgames_tui.decks.filters import Traits, matches, traits_of
from cardgames_tui.decks.pool import PricedCard, in_pool, pool_cards
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.engine.deck import DeckPart
from cardgames_tui.engine.listing import Summary
from cardgames_tui.engine.text import counted
from cardgames_tui.games import find_game


@dataclass(frozen=True)
class Offer:
    entry: DeckPart
    summary: Summary
    clan: str
    points: int | None
    """None for a card that is not the pool's."""
    traits: Traits
    most: int | None = None
    """How many copies are to be had. With None, as many as the rules allow."""

    @property
    def name(self) -> str:
        return self.summary.title

    @property
    def kind(self) -> str:
        return str(getattr(self.entry, "kind", self.summary.kind))

    def data(self) -> Data:
        return self.entry.model_dump(mode="json", exclude_defaults=True)

    def line(self) -> str:
        price = "custom" if self.points is None else counted(self.points, "point")
        return f"{self.name} ({self.summary.kind}, {price}). {self.summary.text}".rstrip()

    def suits(self, query: str) -> bool:
        words = f"{self.name} {self.summary.kind} {self.summary.text} {self.clan}"
        return matches(query, words.casefold(), self.traits)


def offer_of(game: str, entry: DeckPart) -> Offer:
    """One copy of a deck's card, priced if it plays as one of the pool's."""
    listing = find_game(game).load().listing
    entry = entry.model_copy(update={listing.count_key: 1})
    card, summary = in_pool(game, entry), listing.summarise(entry)
    return Offer(entry, summary, card.clan if card else "", card.points if card else None, {})


@cache
def whole_pool(game: str) -> Mapping[str, Offer]:
    """By name. Empty for a game with no pool."""
    return {name: offer_from_pool(card) for name, card in pool_cards(game).items()}


def offer_from_pool(card: PricedCard) -> Offer:
    listing, entry = find_game(card.game).load().listing, card.entry()
    traits = traits_of(card.data(), shape_of(type(entry)))
    traits |= {"clan": {card.clan.casefold().replace(" ", "_")}, "points": {card.points}}
    del traits[listing.count_key]
    return Offer(entry, listing.summarise(entry), card.clan, card.points, traits)
