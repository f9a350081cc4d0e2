"""Small pieces of English shared by rules, errors and screens."""

import unicodedata
from collections.abc import Iterable

_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_QUOTE_LIMIT = 40


def printable(text: str) -> str:
    """The text without anything that could command a terminal."""
    if text.isprintable():
        return text
    return "".join(
        " " if char.isspace() else char
        for char in text
        if char.isspace()
        or not (unicodedata.category(char) in ("Cc", "Cs") or char in _DIRECTION_OVERRIDES)
    )


def quoted(value: object) -> str:
    """A user's value, made safe and short enough to stand in a message."""
    text = str(value)
    ellipsis = "…" if len(text) > _QUOTE_LIMIT else ""
    return f"'{printable(text[:_QUOTE_LIMIT])}{ellipsis}'"


def listed(items: Iterable[object], last: str = "and") -> str:
    """As in "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of any names."""
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str, plural: str = "") -> str:
    """As in "1 disc" and "2 discs"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def unknown(kind: str, given: object, choices: Iterable[object]) -> str:
    """The sentence for a name that is not one of the valid ones."""
    return f"Unknown {kind} {quoted(given)}; choose {listed(choices, 'or')}."
