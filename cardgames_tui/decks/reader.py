"""From a file to a validated deck."""

from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cardgames_tui.decks.faults import explain
from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.source import Unreadable, read_data
from cardgames_tui.engine.deck import DECK_FORMAT, Deck
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import listed, printable, quoted
from cardgames_tui.games import GAMES, GameInfo

MOST_FAULTS_SHOWN = 20


def read_deck(path: Path) -> Deck:
    try:
        data = read_data(path)
        if isinstance(data, list):
            data = _from_list(data, path.stem)
        info = _game_named_in(data)
    except Unreadable as fault:
        raise _refusal(path, [str(fault)]) from None
    model = info.load().deck
    data = _inherited(info, data) | data
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise _refusal(path, explain(error, model, data)) from None


def game_of_family(family: object) -> GameInfo | None:
    """The first game that is played with decks of this family."""
    return next((info for info in GAMES.values() if info.deck_family == family), None)


def _from_list(codes: list[Any], name: str) -> dict[str, Any]:
    info = next(info for info in GAMES.values() if info.load().list_key)
    header = {"game": info.deck_family, "format": DECK_FORMAT, "name": name[:40]}
    return header | {info.load().list_key: codes}


def _game_named_in(data: Any) -> GameInfo:
    families = listed(dict.fromkeys(info.deck_family for info in GAMES.values()), "or")
    if not isinstance(data, dict):
        raise Unreadable("a deck is an object in { } with 'game', 'format' and 'name'")
    if isinstance(version := data.get("format"), int) and version > DECK_FORMAT:
        raise Unreadable(f"its format {quoted(version)} is newer than ours; upgrade cardgames-tui")
    if "game" not in data:
        raise Unreadable(f"'game' is missing; choose {families}")
    info = game_of_family(data["game"])
    if info is None:
        raise Unreadable(f"unknown game {quoted(data['game'])}; choose {families}")
    return info


def _inherited(info: GameInfo, data: dict[str, Any]) -> dict[str, Any]:
    game = info.load()
    missing = [key for key in game.inherited_keys if key not in data]
    if not missing:
        return {}
    default = read_data(shipped_decks() / info.deck_family / f"{game.default_decks[0]}.json")
    return {key: default[key] for key in missing}


def _refusal(path: Path, faults: list[str]) -> DeckError:
    shown = faults[:MOST_FAULTS_SHOWN]
    if len(faults) > len(shown):
        shown.append(f"and {len(faults) - len(shown)} more")
    lines = (fault if fault.endswith((".", "?")) else f"{fault}." for fault in shown)
    return DeckError("\n".join(f"{printable(str(path))}: {line}" for line in lines))
