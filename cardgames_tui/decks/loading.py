"""Finds decks by name or path."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypeGuard

from cardgames_tui.decks.codes import holds_code
from cardgames_tui.decks.folders import shipped_decks, user_decks
from cardgames_tui.decks.shipped import read_shipped, shipped_files
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import UNREADABLE, DeckError
from cardgames_tui.engine.text import listed, quoted
from cardgames_tui.games import GameInfo, find_game

DeckSource = str | os.PathLike[str] | Deck
SCHEMA_SUFFIX = ".schema.json"
_SUFFIXES = (".json", ".jsonc", ".txt", ".csv")


def load_deck(source: DeckSource, game: str | None = None) -> Deck:
    """Read a deck by name, path or code. With `game`, refuse a deck that is for another game."""
    info = None if game is None else find_game(game)
    if not isinstance(source, str | os.PathLike | Deck):
        raise DeckError(f"A deck is given by its name or its path, not as {quoted(source)}.")
    deck = source if isinstance(source, Deck) else _read_deck(source, info)
    if info is not None and deck.game != info.deck_family:
        raise DeckError(
            f"The deck {quoted(deck.name)} is for {deck.game}, not {info.id}; "
            f"choose {listed(deck_files(info), 'or')}."
        )
    return deck


def deck_files(info: GameInfo | None) -> dict[str, Path]:
    """By name: the shipped decks, then the user's. A file of no known game is listed for all."""
    found = shipped_files(info)
    for path in _files_in(user_decks()):
        if info is None or _family_of(path) in (info.deck_family, None):
            # A shipped name always means the shipped deck; the user's goes by its path.
            found[str(path) if path.stem.lower() in found else path.stem.lower()] = path
    return found


def is_code(source: object) -> TypeGuard[str]:
    return isinstance(source, str) and holds_code(source) and not os.path.isfile(source)  # noqa: PTH113


def locate(source: str | os.PathLike[str], info: GameInfo | None) -> Path:
    if not isinstance(source, str):
        return Path(source)
    name = source.strip().lower()
    if path := shipped_files(info).get(name):
        return path
    # os.path answers where pathlib raises: on a name too long, or an unknown ~user.
    given = os.path.expanduser(source)  # noqa: PTH111
    if os.path.isfile(given):  # noqa: PTH113
        return Path(given)
    named = deck_files(info)
    if path := named.get(name) or deck_files(None).get(name):
        return path
    raise DeckError(
        f"There is no deck or file {quoted(source)}; "
        f"choose {listed([*named, 'the path of a deck file'], 'or')}."
    )


def _read_deck(source: str | os.PathLike[str], info: GameInfo | None) -> Deck:
    path = None if is_code(source) else locate(source, info)
    if path and path.parent.parent == shipped_decks():
        # If somebody has changed it, the reader will take it or say what is wrong.
        with suppress(OSError, *UNREADABLE):
            return read_shipped(path)
    from cardgames_tui.decks.reader import read, read_text

    return (read(path) if path else read_text(str(source), "The deck")).deck()


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = [*folder.glob("*"), *folder.glob("*/*")]
        return sorted(path for path in paths if _is_deck_file(path))
    except OSError:
        return []


def _is_deck_file(path: Path) -> bool:
    name = path.name.lower()
    ours = name.endswith(_SUFFIXES) and not name.endswith(SCHEMA_SUFFIX) and name[0] != "."
    return ours and path.is_file()


def _family_of(path: Path) -> str | None:
    from cardgames_tui.decks.reader import read

    try:
        return read(path).info.deck_family
    except DeckError:
        return None
