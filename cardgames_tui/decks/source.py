"""From a file's bytes to plain data: JSON, or a list of codes."""

import codecs
import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgames_tui.decks.limits import LARGEST_FILE, MOST_VALUES, Unreadable
from cardgames_tui.decks.outline import Outline, outline_json, too_many_values, unfenced

_LIST_TOKEN = re.compile(r'#[^\n]*|//[^\n]*|[^\s,;"#]+')
_STARTS_AS_JSON = re.compile(r"(?:\s|#[^\n]*+|//[^\n]*+)*+(?:[{\[]|/\*)")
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


def read_source(path: Path) -> Source:
    whole = _decode(_read_bytes(path))
    text = unfenced(whole)
    if not text.strip():
        raise Unreadable("the file is empty")
    is_json = path.suffix.lower() == ".json" or _STARTS_AS_JSON.match(text)
    source = _parse_json(text) if is_json else _parse_list(text)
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
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise Unreadable("this is not text; save it as UTF-8")


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith(codecs.BOM_UTF8):
        return ("utf-8-sig",)
    # This also knows UTF-16 without a byte order mark, by where its zero bytes are.
    detected = json.detect_encoding(raw)
    return ("utf-8", "cp1252") if detected == "utf-8" else (detected,)


def _parse_json(text: str) -> Source:
    outline = outline_json(text)
    try:
        return Source(json.loads(outline.strict), outline)
    except json.JSONDecodeError as error:
        advice = next((_ADVICE[key] for key in _ADVICE if error.msg.startswith(key)), error.msg)
        raise Unreadable(f"line {error.lineno}, column {error.colno}: {advice}") from None
    except ValueError:
        raise Unreadable("it holds a number that is far too long") from None


def _parse_list(text: str) -> Source:
    codes: list[str] = []
    outline, line, counted_to = Outline(annotated=True), 1, 0
    for token in _LIST_TOKEN.finditer(text):
        if token.group().startswith(("#", "//")):
            continue
        if len(codes) == MOST_VALUES:
            raise too_many_values()
        line, counted_to = line + text.count("\n", counted_to, token.start()), token.start()
        outline.lines[(len(codes),)] = outline.mentions[token.group()] = line
        codes.append(token.group())
    return Source(codes, outline)
