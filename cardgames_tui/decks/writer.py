"""Writes deck files, and the schemas that give editors completion."""

import json
import os
import re
import tempfile
from collections.abc import Iterable
from itertools import count, starmap
from pathlib import Path
from typing import Any

from cardgames_tui.decks.folders import shipped_decks, user_decks
from cardgames_tui.decks.loading import SCHEMA_SUFFIX, deck_files
from cardgames_tui.decks.reader import SCHEMA_KEY
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.names import is_of_a_word, name_key, visible
from cardgames_tui.engine.text import printable
from cardgames_tui.games import GameInfo

_RESERVED_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
"""On every system, since decks are passed around."""


def json_schema(info: GameInfo) -> dict[str, Any]:
    game = info.load()
    schema = game.deck.model_json_schema()
    schema["properties"][SCHEMA_KEY] = {"type": "string"}
    schema["required"] = [key for key in schema["required"] if key not in game.inherited_keys]
    return {SCHEMA_KEY: "https://json-schema.org/draft/2020-12/schema", **schema}


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(shipped_decks().resolve())


def file_stem(name: str) -> str:
    """A deck's name as it is typed after `--deck`."""
    words = "".join(char if is_of_a_word(char) else " " for char in visible(name.lower())).split()
    stem = "-".join(words) or "deck"
    return f"{stem}-deck" if _RESERVED_BY_WINDOWS.fullmatch(stem) else stem


def unused_path(name: str) -> Path:
    """A place in the user's folder, under a name that no other deck's looks like."""
    stem, taken = file_stem(name), set(map(name_key, deck_files(None)))
    stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return user_decks() / f"{next(stem for stem in stems if name_key(stem) not in taken)}.json"


def write_deck(path: Path, info: GameInfo, data: dict[str, Any]) -> None:
    """Leaves all of the new text or all of the old, and the schema beside it."""
    if is_shipped(path):
        raise DeckError(f"{printable(str(path))} is among the shipped decks; choose another place.")
    if _RESERVED_BY_WINDOWS.fullmatch(path.name) and not path.is_file():
        raise DeckError(f"Windows reserves the name {printable(path.name)}; choose another.")
    schema = path.with_name(info.deck_family + SCHEMA_SUFFIX)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(schema, json.dumps(json_schema(info), indent=2) + "\n")
        replace_file(path.resolve(), _laid_out({SCHEMA_KEY: f"./{schema.name}", **data}))
    except OSError as error:
        raise DeckError(f"Cannot write {printable(str(path))} ({error.strerror}).") from None


def _laid_out(data: dict[str, Any]) -> str:
    """A line for each key, card and row of a picture, which is how people edit and compare them."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    def lines(items: Iterable[str], indent: str) -> str:
        return "[\n" + ",\n".join(f"{indent}  {item}" for item in items) + f"\n{indent}]"

    def field(key: str, value: Any) -> str:
        drawn = key.endswith("picture") and value
        return f"{compact(key)}: {lines(map(compact, value), '    ') if drawn else compact(value)}"

    def card(fields: dict[str, Any]) -> str:
        return "{" + ", ".join(starmap(field, fields.items())) + "}"

    def spread(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return lines(map(card, value), "  ")
        return compact(value)

    return "{\n" + ",\n".join(f"  {compact(key)}: {spread(data[key])}" for key in data) + "\n}\n"


def replace_file(path: Path, text: str) -> None:
    """Leaves all of the new text or all of the old."""
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    draft = Path(name)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(path.stat().st_mode if path.exists() else 0o644)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
