"""The cards that a deck list may name."""

from functools import cache
from typing import Any

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.source import read_json
from cardgames_tui.games import find_game


@cache
def known_cards(game: str) -> dict[str, dict[str, Any]]:
    """By name, as a deck file has them: those of the game's shipped decks."""
    info = find_game(game)
    decks = map(read_json, sorted((shipped_decks() / info.deck_family).glob("*.json")))
    return {card["name"]: card for deck in decks for card in deck[info.load().list_key]}
