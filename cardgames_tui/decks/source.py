"""From a file's bytes to plain data: JSON, or a list of codes."""

import codecs
import json
import re
from pathlib import Path
from typing import Any

from cardgames_tui.engine.text import quoted

LARGEST_FILE = 1_000_000


class Unreadable(Exception):
    """The file holds no data that could be a deck. The message lacks the file's name."""


def read_data(path: Path) -> Any:
    text = _decode(_read_bytes(path))
    if not text.strip():
        raise Unreadable("the file is empty")
    if path.suffix.lower() == ".json" or text.lstrip()[0] in "{[":
        return _parse_json(text)
    return re.sub("#.*", "", text).replace(",", " ").replace(";", " ").replace('"', " ").split()


def _read_bytes(path: Path) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            raise Unreadable("this is not a file")
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unreadable(f"cannot be read ({error.strerror})") from None
    if len(raw) > LARGEST_FILE:
        raise Unreadable(f"a deck file may be {LARGEST_FILE:,} bytes at most")
    return raw


def _decode(raw: bytes) -> str:
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise Unreadable("this is not text; save it as UTF-8")


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"{place}: not valid JSON ({error.msg})") from None
    except RecursionError:
        raise Unreadable("its brackets are nested too deeply") from None
    except ValueError:
        raise Unreadable("it holds a number that is far too long") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"the key {quoted(key)} appears twice in one object; remove one")
        found[key] = value
    return found
