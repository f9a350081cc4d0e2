"""The campaign that new runs begin with."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

from cardgames_tui.campaign.book import Book
from cardgames_tui.campaign.rewards import Offers, rewards_from
from cardgames_tui.decks.pool import known_cards, pool_cards
from cardgames_tui.link.campaign import GAME


def shipped_data() -> dict[str, Any]:
    """The files of `data/` as one object, with the pool's cards beside the campaign's own."""
    data: dict[str, Any] = {}
    for file in (files(__package__) / "data").iterdir():
        if file.name.endswith(".json"):
            data |= json.loads(file.read_bytes())
    decks = [starter["deck"] for starter in data["starters"].values()]
    data |= rewards_from(pool_cards(GAME), decks, Offers.model_validate(data.pop("offers")))
    return data | {"cards": known_cards(GAME) | {card["name"]: card for card in data["cards"]}}


@cache
def shipped_book() -> Book:
    return Book.model_validate(shipped_data())
