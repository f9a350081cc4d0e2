"""The entries of a deck's lists: its cards, or the lines of its tables."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, get_args

from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.engine.deck import Deck, DeckPart
from cardgames_tui.engine.listing import Summary
from cardgames_tui.games import GameInfo


def entry_models(info: GameInfo) -> dict[str, type[DeckPart]]:
    """For each key of a deck that lists objects, the model of one."""
    deck: type[Deck] = info.load().deck
    keys = (key for key, shape in shape_of(deck).fields.items() if shape.holds_objects)
    return {key: get_args(deck.model_fields[key].annotation)[0] for key in keys}


def by_name(info: GameInfo, data: dict[str, Any]) -> dict[str, Any]:
    """With only a name and a count for each unchanged pool card, so that it follows the pool."""
    game, pool = info.load(), pool_cards(info.id)
    if not pool:
        return data
    model, count_key = entry_models(info)[game.list_key], game.listing.count_key

    def shortened(card: dict[str, Any]) -> dict[str, Any]:
        known = pool.get(card["name"])
        is_same = known and model.model_validate(card | {count_key: 1}) == known.entry()
        return {"name": card["name"], count_key: card.get(count_key, 1)} if is_same else card

    return data | {game.list_key: [shortened(card) for card in data[game.list_key]]}


@dataclass(frozen=True, slots=True)
class PoolCard:
    info: GameInfo
    summary: Summary
    deck_name: str
    key: str = ""
    entry: DeckPart | None = None
    """None for a card that its deck only implies."""

    def data(self) -> dict[str, Any]:
        """One copy of it, ready to go into another deck."""
        assert self.entry is not None
        count_key = self.info.load().listing.count_key
        return self.entry.model_dump(mode="json", exclude_defaults=True, exclude={count_key})


def card_pool(info: GameInfo, decks: Iterable[Deck]) -> list[PoolCard]:
    """Every different card in these decks."""
    listing, found = info.load().listing, dict[Summary, PoolCard]()
    for deck in decks:
        for key in entry_models(info):
            for entry in getattr(deck, key):
                summary = listing.summarise(entry)
                found.setdefault(summary, PoolCard(info, summary, deck.name, key, entry))
        for summary in listing.implied_cards(deck):
            found.setdefault(summary, PoolCard(info, summary, deck.name))
    return list(found.values())
