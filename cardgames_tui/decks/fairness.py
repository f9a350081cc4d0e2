"""How a deck that is not fair is marked. The mark follows from its cards, never from its name."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.loading import load_deck
from cardgames_tui.decks.pool import deck_cost, game_of, why_unfair
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.text import counted

CUSTOM = " (custom)"


def why_custom(deck: Deck) -> list[str]:
    """Why a table for fair decks would refuse it. With no pool, only shipped cards are fair."""
    if (cost := deck_cost(deck)) is not None:
        return list(cost.faults)
    return [] if has_shipped_cards(deck) else ["Its cards are not those of a shipped deck."]


def has_shipped_cards(deck: Deck) -> bool:
    # Each file takes time to read, and a shipped deck is usually named like its own.
    name = deck.name.lower().replace(" ", "-")
    paths = (shipped_decks() / deck.game).glob("*.json")
    likeliest_first = sorted(paths, key=lambda path: path.stem != name)
    return _unnamed(deck) in map(_shipped, likeliest_first)


def is_custom(deck: Deck) -> bool:
    """Where there is no pool the players share a deck, so a match need not mark it."""
    return bool(why_unfair(deck))


def marked_seats(setup: Setup[Any, Any]) -> list[int]:
    """Whose decks a match marks as custom. Only a campaign sets starts, and it deals the decks."""
    return [] if setup.starts else [at for at, deck in enumerate(setup.decks) if is_custom(deck)]


def in_short(faults: Sequence[str]) -> str:
    """The last, which is the budget if that is at fault."""
    others = len(faults) - 1
    return faults[-1] + f" ({counted(others, 'more reason')})" * bool(others)


def standing(deck: Deck) -> str:
    """Sentences to follow another, or nothing in a game with no pool."""
    cost = deck_cost(deck)
    if cost is None:
        return ""
    if cost.faults:
        return f" It is custom. {in_short(cost.faults)}{advice_on(deck)}"
    return f" It is fair, at {cost.points} of {cost.budget} points.{advice_on(deck)}"


def advice_on(deck: Deck) -> str:
    """A sentence to follow another, or nothing."""
    return f" {game_of(deck).load().listing.advice(deck)}".rstrip()


def title_of(deck: Deck) -> str:
    return deck.name + CUSTOM * is_custom(deck)


@cache
def _shipped(path: Path) -> Deck:
    return _unnamed(load_deck(path))


def _unnamed(deck: Deck) -> Deck:
    return deck.model_copy(update={"name": "", "description": ""})
