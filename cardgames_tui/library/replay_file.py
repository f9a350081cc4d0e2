"""A recording in a file of its own, which needs neither the store nor the decks."""

import json
import os
import zlib
from pathlib import Path
from typing import Any

from cardgames_tui.decks.writer import replace_file
from cardgames_tui.engine.errors import UNREADABLE, CardGamesError, NewerFormat
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.games import GAMES
from cardgames_tui.link.replay import Replay, replay_of

KIND = "cardgames-replay"
FORMAT = 1
SUFFIX = ".replay.json"
MOST_MEGABYTES = 64


class ReplayError(CardGamesError):
    """A replay's file cannot be written or read."""

    def __init__(self, path: Path, trouble: str) -> None:
        super().__init__(printable(f"{path} {trouble}."))


def write_replay(recording: dict[str, Any], path: Path, name: str, *, overwrite: bool) -> Path:
    """If the path is a folder, the file gets this name in it."""
    whole = {"kind": KIND, "format": FORMAT, "checksum": _checksum(recording), "match": recording}
    try:
        path = path / name if path.is_dir() else path
        _write(path, json.dumps(whole, separators=(",", ":")) + "\n", overwrite)
    except FileExistsError:
        raise ReplayError(path, "is already there, and was left as it is") from None
    except OSError as error:
        raise ReplayError(path, f"cannot be written ({error.strerror})") from None
    return path


def _write(path: Path, text: str, overwrite: bool) -> None:
    """A full disk spoils no old file, and leaves no half of a new one."""
    if overwrite and path.is_file():
        replace_file(path.resolve(), text)
        return
    is_new = not os.path.lexists(path)
    file = path.open("w" if overwrite else "x", encoding="ascii")
    try:
        with file:
            file.write(text)
    except OSError:
        if is_new:
            path.unlink()
        raise


def read_replay(path: Path) -> Replay:
    return read_game(path)[1]


def read_game(path: Path) -> tuple[dict[str, Any], Replay]:
    """The recording, and the replay that shows it to be sound."""
    whole = _parsed(path)
    damaged = ReplayError(path, "is damaged; export the game again")
    newer = ReplayError(path, "is from a newer cardgames-tui; upgrade to see it")
    version, recording = whole.get("format"), whole.get("match")
    if isinstance(version, int) and version > FORMAT:
        raise newer
    try:
        if version != FORMAT or whole["checksum"] != _checksum(recording):
            raise damaged
        if (game := whole["match"]["game"]) not in GAMES:
            raise ReplayError(path, f"is of {quoted(game)}, a game that this release lacks")
        return whole["match"], replay_of(recording)
    except NewerFormat:
        raise newer from None
    except UNREADABLE:
        raise damaged from None


def _parsed(path: Path) -> dict[str, Any]:
    most = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise ReplayError(path, f"cannot be read ({error.strerror})") from None
    if len(data) > most:
        raise ReplayError(path, f"is over {MOST_MEGABYTES} MB, too large to be a replay")
    try:
        whole = json.loads(data)
    except (ValueError, RecursionError):
        if KIND.encode() in data[:200]:
            raise ReplayError(path, "is damaged or cut short; export the game again") from None
        whole = None
    if not isinstance(whole, dict) or whole.get("kind") != KIND:
        raise ReplayError(path, "is not a replay; `cardgames export` makes one")
    return whole


def _checksum(recording: object) -> int:
    """Of the values and not their layout, so that a file may be reformatted."""
    return zlib.crc32(json.dumps(recording, sort_keys=True).encode())
