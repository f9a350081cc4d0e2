"""The decks that come with the program."""

import json
from pathlib import Path
from typing import Any

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.pool import only_names_a_card, pool_cards
from cardgames_tui.engine.deck import Deck
from cardgames_tui.games import GAMES, GameInfo


def shipped_files(info: GameInfo | None) -> dict[str, Path]:
    """By name."""
    families = (game.deck_family for game in ([info] if info else GAMES.values()))
    folders = (shipped_decks() / family for family in families)
    paths = (sorted(folder.glob("*.json"), key=lambda path: path.stem) for folder in folders)
    return {path.stem: path for family in paths for path in family}


def read_shipped(path: Path) -> Deck:
    """Ours are plain JSON, spelled as the model spells it, so a launch need not load the reader."""
    data = json.loads(path.read_bytes())
    info = next(info for info in GAMES.values() if info.deck_family == path.parent.name)
    game = info.load()
    if pool := pool_cards(info.id):
        data[game.list_key] = [
            pool[entry["name"]].data() | entry if only_names_a_card(info, entry) else entry
            for entry in data[game.list_key]
        ]
    deck: Deck = game.deck.model_validate(data | inherited(info, data))
    return deck


def inherited(info: GameInfo, data: dict[str, Any]) -> dict[str, Any]:
    """What a deck has left out, and takes from the first default deck."""
    game = info.load()
    missing = [key for key in game.inherited_keys if key not in data]
    if not missing:
        return {}
    default = json.loads(shipped_files(info)[game.default_decks[0]].read_bytes())
    return {key: default[key] for key in missing}
