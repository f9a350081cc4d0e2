"""A deck written out for somebody else: as a list, or as a code. It need not be finished."""

import json
import re
from itertools import groupby
from typing import Any

from cardgames_tui.decks.codes import packed
from cardgames_tui.decks.entries import by_name, entry_models
from cardgames_tui.decks.files import plain
from cardgames_tui.decks.pool import in_pool, pool_cards
from cardgames_tui.decks.shipped import inherited
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import quoted
from cardgames_tui.games import GameInfo

Data = dict[str, Any]

_PLAIN_NAME = re.compile(r"[A-Za-z]+(?:[ '-][A-Za-z0-9]+)*")
_CODES_A_LINE = 12


def as_code(info: GameInfo, data: Data) -> str:
    data, game = by_name(info, _own_part(info, data)), info.load()
    if not pool_cards(info.id):
        return packed(data, ())
    cards, count_key = data[game.list_key], game.listing.count_key
    named = [card for card in cards if card.keys() == {"name", count_key}]
    entries = [card[count_key] if card in named else card for card in cards]
    return packed(data | {game.list_key: entries}, [card["name"] for card in named])


def as_list(info: GameInfo, data: Data) -> str:
    """Raises DeckError where a list would read back with other rules."""
    data, key = _own_part(info, data), info.load().list_key
    if not key:
        raise DeckError(f"A deck of {info.title} cannot be a list; share its code.")
    if changed := [
        one for one in data if one not in ("game", "format", "name", "description", key)
    ]:
        raise DeckError(f"A list cannot hold this deck's own {changed[0]}; share its code.")
    name, about = data["name"], data.get("description")
    title = name if _PLAIN_NAME.fullmatch(name) else json.dumps(name, ensure_ascii=False)
    cards = data.get(key, [])
    lines = _card_lines(info, cards) if key in entry_models(info) else _code_lines(cards)
    return "\n".join([f"Name: {title}", *[f"# {about}"] * bool(about), *lines])


def _card_lines(info: GameInfo, cards: list[Data]) -> list[str]:
    game = info.load()
    for card in cards:
        if not in_pool(info.id, entry_models(info)[game.list_key].model_validate(card)):
            raise DeckError(
                f"A list names only pool cards, and {quoted(card['name'])} is this deck's own; "
                "share its code."
            )
    return [f"{card.get(game.listing.count_key, 1)} {card['name']}" for card in cards]


def _code_lines(codes: list[str]) -> list[str]:
    """A repeated code has a line to itself."""
    runs = [(code, len(list(run))) for code, run in groupby(codes)]
    lines = []
    for is_single, group in groupby(runs, key=lambda run: run[1] == 1):
        if is_single:
            singles = [code for code, _ in group]
            starts = range(0, len(singles), _CODES_A_LINE)
            lines += [" ".join(singles[at : at + _CODES_A_LINE]) for at in starts]
        else:
            lines += [
                f"{min(99, n)}x {code}" for code, count in group for n in range(count, 0, -99)
            ]
    return lines


def _own_part(info: GameInfo, data: Data) -> Data:
    """Without the defaults, or the tables that it would inherit anyway."""
    usual = plain(info, inherited(info, {})) | {"description": ""}
    return {key: value for key, value in plain(info, data).items() if value != usual.get(key)}
