"""A game's pool: the cards that a deck may name, their points, and which decks are fair.

A game has a pool if there are files in `cards/` beside its shipped decks.
"""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from types import MappingProxyType
from typing import Any, NamedTuple, get_args

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.engine.deck import Deck, DeckPart
from cardgames_tui.engine.text import counted, quoted
from cardgames_tui.engine.value import Value
from cardgames_tui.games import GAMES, GameInfo, find_game

POOL_FORMAT = 1
POINTS_PER_CARD = 10


class PricedCard(Value):
    game: str
    name: str
    clan: str
    points: int
    source: str
    """As JSON, so that nobody can change the pool by editing a deck."""

    def data(self) -> dict[str, Any]:
        """One copy, as a deck file would define it."""
        return dict(json.loads(self.source))

    def entry(self) -> DeckPart:
        return _validated(self.game, self.source)


class Cost(NamedTuple):
    points: int
    """Of the pool cards alone."""
    budget: int
    faults: tuple[str, ...]
    """Why these cards are not a fair deck, in sentences."""


@cache
def pool_cards(game: str) -> Mapping[str, PricedCard]:
    """By name, and empty for a game with no pool."""
    found = {}
    for path in sorted((shipped_decks() / find_game(game).deck_family).glob("cards/*.json")):
        file = json.loads(path.read_bytes())
        assert file["format"] == POOL_FORMAT, path
        for card in file["cards"]:
            name, points = card["name"], card.pop("points")
            found[name] = PricedCard(game, name, file["clan"], points, json.dumps(card))
    return MappingProxyType(found)


def known_cards(game: str) -> dict[str, dict[str, Any]]:
    return {name: card.data() for name, card in pool_cards(game).items()}


def only_names_a_card(info: GameInfo, entry: Any) -> bool:
    """An entry that is only a name, with or without a count, stands for that card of the pool."""
    return isinstance(entry, dict) and entry.keys() - {info.load().listing.count_key} == {"name"}


def in_pool(game: str, entry: Any) -> PricedCard | None:
    """The pool card that has this entry's name and rules. Its looks may differ."""
    card = pool_cards(game).get(getattr(entry, "name", ""))
    same_rules = find_game(game).load().listing.same_rules
    return card if card and same_rules(entry, card.entry()) else None


def budget_for(size: int) -> int:
    return POINTS_PER_CARD * size


def cost_of(game: str, entries: Iterable[Any]) -> Cost:
    """Of any valid entries, so a deck may be priced while it is being built."""
    count_key = find_game(game).load().listing.count_key
    points, size, faults = 0, 0, []
    for entry in entries:
        copies = getattr(entry, count_key)
        size += copies
        if card := in_pool(game, entry):
            points += card.points * copies
        elif entry.name in pool_cards(game):
            faults.append(f"{quoted(entry.name)} does not have the rules of the pool's card.")
        else:
            faults.append(f"{quoted(entry.name)} is not a card of the pool.")
    budget = budget_for(size)
    if points > budget:
        faults.append(
            f"It costs {points} points, {points - budget} over the budget of {budget} "
            f"for {counted(size, 'card')}."
        )
    return Cost(points, budget, tuple(faults))


def game_of(deck: Deck) -> GameInfo:
    return next(info for info in GAMES.values() if info.deck_family == deck.game)


def deck_cost(deck: Deck) -> Cost | None:
    """None if its game has no pool."""
    info = game_of(deck)
    if not pool_cards(info.id):
        return None
    return cost_of(info.id, getattr(deck, info.load().list_key))


def why_unfair(deck: Deck) -> list[str]:
    """Empty for a fair deck, and for any deck of a game with no pool."""
    cost = deck_cost(deck)
    return list(cost.faults) if cost else []


@cache
def _validated(game: str, source: str) -> DeckPart:
    loaded = find_game(game).load()
    model: type[DeckPart] = get_args(loaded.deck.model_fields[loaded.list_key].annotation)[0]
    return model.model_validate_json(source)
