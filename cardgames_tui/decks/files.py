"""The decks that are files: the shipped ones, and those in the user's folder."""

import zlib
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from cardgames_tui.decks.editing import Data, Editor
from cardgames_tui.decks.entries import by_name
from cardgames_tui.decks.loading import deck_files
from cardgames_tui.decks.reader import Reading, read
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.decks.writer import is_shipped, unused_path, write_deck
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GameInfo, find_game


def path_of(game: str, key: str) -> Path:
    return deck_files(find_game(game)).get(key) or Path(key)


def read_file(path: Path, *, copy: bool = False) -> StoredDeck:
    """A shipped deck, or one whose comments saving would lose, may not be overwritten."""
    reading = read(path)
    deck = unfinished(reading)
    read_only = copy or is_shipped(path) or reading.outline.annotated
    return deck if read_only else _kept_at(path, deck)


def unfinished(reading: Reading) -> StoredDeck:
    """Refuses any fault but those of a deck that is still being built."""
    is_faulty = reading.outline.repeats or reading.outline.faults
    if is_faulty or not Editor(reading.info.load().deck).is_valid(reading.data):
        reading.deck()
    return StoredDeck(reading.info.id, plain(reading.info, reading.data))


def save_file(deck: StoredDeck) -> StoredDeck:
    """A file that somebody else has changed meanwhile is left alone, and a new one made."""
    path = None if deck.key is None else path_of(deck.game, deck.key)
    if path is None or _revision(path) != deck.revision:
        path = unused_path(deck.data["name"])
    info = find_game(deck.game)
    write_deck(path, info, by_name(info, deck.data))
    return _kept_at(path, deck)


def delete_file(game: str, key: str) -> None:
    path = deck_files(find_game(game)).get(key)
    if path is None or is_shipped(path):
        raise DeckError(f"You have no deck {quoted(key)} of your own.")
    try:
        path.unlink()
    except OSError as error:
        raise DeckError(f"Cannot delete {printable(str(path))} ({error.strerror}).") from None


def _kept_at(path: Path, deck: StoredDeck) -> StoredDeck:
    keys = (key for key, file in deck_files(find_game(deck.game)).items() if file == path)
    key = next(keys, str(path.absolute()))
    return replace(deck, key=key, revision=_revision(path), place=str(path))


def _revision(path: Path) -> int:
    try:
        return zlib.crc32(path.read_bytes())
    except OSError:
        return -1


def plain(info: GameInfo, data: Data) -> Data:
    """With every value as the model reads it: 3 for "3", and "135" for 135."""
    values = {}
    for key, field in info.load().deck.model_fields.items():
        if key in data:
            # Field by field, since the checks of the whole deck may not hold yet.
            adapter = TypeAdapter[Any](field.rebuild_annotation())
            value = adapter.validate_python(data[key]) if data[key] != [] else ()
            values[key] = adapter.dump_python(value, mode="json", exclude_defaults=True)
    return values
