"""From a file's bytes to plain data: JSON, or the text of a list."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from typing import Any

from cardgames_tui.decks.limits import LARGEST_FILE, Unreadable
from cardgames_tui.decks.outline import Outline, outline_json, unfenced
from cardgames_tui.engine.text import printable

_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "utf_32_le",
    "utf_32_be",
    "cp1252",
]
_SAMPLE = 4000
_STARTS_AS_JSON = re.compile(r"(?:\s|#[^\n]*+|//[^\n]*+)*+(?:\{|\[(?![A-Za-z])|/\*)")
_ADVICE = {
    "Expecting ',' delimiter": "a comma or a closing bracket is missing before this",
    "Expecting ':' delimiter": "a colon is missing after the key",
    "Expecting property name": 'a key in "double quotes" should be here',
    "Expecting value": 'a value should be here; text needs "double quotes"',
    "Extra data": "there is more after the deck's last bracket; remove it",
    "Invalid control character": "a closing quote is missing",
    "Unterminated string": "a closing quote is missing",
}


@dataclass(frozen=True, slots=True)
class Source:
    data: Any
    outline: Outline


def text_of(path: Path) -> str:
    return _decode(_read_bytes(path)).replace("\r\n", "\n").replace("\r", "\n")


def source_in(whole: str, *, is_json: bool = False) -> Source | str:
    """What is not JSON is given as text."""
    if "\0" in whole:
        line = whole.count("\n", 0, whole.index("\0")) + 1
        raise Unreadable(f"line {line}: there is a NUL character, a sign of damage; remove it")
    text = unfenced(whole)
    if not text.strip():
        raise Unreadable("the file is empty")
    if not is_json and not _STARTS_AS_JSON.match(text):
        return text
    source = parse_json(text)
    source.outline.annotated |= text != whole
    return source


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
    # Nearly every file is UTF-8, and guessing would slow the start of every game.
    with suppress(UnicodeDecodeError):
        text = raw.decode("utf-8-sig")
        # Read like this, half of UTF-16 is control characters. A few are only strays.
        if _ascii_share(text) or len(printable(text[:_SAMPLE])) > 0.75 * len(text[:_SAMPLE]):
            return text
    from charset_normalizer import from_bytes

    # The library's own ranking is for prose: it would garble a deck named "bek円" or "♠♣♥♦".
    readings = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    text = max(map(str, readings), key=_ascii_share, default="\0")
    if text and not _ascii_share(text):
        raise Unreadable("this is not text; save it as UTF-8")
    return text


def _ascii_share(text: str) -> float:
    """A deck's keys, codes and punctuation are ASCII, and no text holds a zero."""
    return 0 if not text or "\0" in text else len(text.encode("ascii", "ignore")) / len(text)


def parse_json(text: str) -> Source:
    outline = outline_json(text)
    try:
        return Source(json.loads(outline.strict), outline)
    except json.JSONDecodeError as error:
        advice = next((_ADVICE[key] for key in _ADVICE if error.msg.startswith(key)), error.msg)
        raise Unreadable(f"line {error.lineno}, column {error.colno}: {advice}") from None
    except ValueError:
        raise Unreadable("it holds a number that is far too long") from None
