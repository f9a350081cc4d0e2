"""Styled text, measured in cells. Text is only ever text here: there is no markup."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias
from unicodedata import category

from rich.cells import get_character_cell_size

from cardgames_tui.engine.text import printable

Span: TypeAlias = tuple[str, str]
"""Text and its style."""
Line: TypeAlias = str | Sequence[str | Span]

# Terminals disagree on the width of what these two join or widen.
_UNMEASURABLE = str.maketrans("", "", "\u200d\ufe0f")


@lru_cache(maxsize=1024)
def cells(text: str) -> tuple[str, ...]:
    """One item for each cell. A wide character is followed by an empty one."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    found: list[str] = []
    for char in printable(text).translate(_UNMEASURABLE):
        # Rich gives no room to a spacing mark, such as the ा of राहुल, but terminals do.
        size = 1 if category(char) == "Mc" else get_character_cell_size(char)
        if size:
            found += [char, ""][:size]
        elif found:
            found[-1 if found[-1] else -2] += char
    return tuple(found)


def spans(line: Line, style: str = "") -> list[Span]:
    """The line's pieces, with `style` on those that have none."""
    pieces = [line] if isinstance(line, str) else line
    return [(piece, style) if isinstance(piece, str) else piece for piece in pieces]


def width_of(line: Line) -> int:
    if isinstance(line, str):
        return len(cells(line))
    return sum([len(cells(piece if isinstance(piece, str) else piece[0])) for piece in line])


def shortened(text: str, width: int) -> str:
    """The text, ending in an ellipsis if it is wider than that."""
    found = cells(text)
    if len(found) <= width:
        return text
    if width < 1:
        return ""
    end = width - 1 if found[width - 1] else width - 2
    return "".join(found[:end]) + "…"


def first_to_fit(ways: Sequence[str], width: int) -> str:
    """Of ever shorter ways to say a thing. If none fits, the last is cut."""
    return shortened(next((way for way in ways if width_of(way) <= width), ways[-1]), width)


def called(names: Sequence[str], seat: int, width: int) -> str:
    """A player's name, made short if it is too wide."""
    name, others = names[seat], [*names[:seat], *names[seat + 1 :]]
    return shortened(short_name(name, others) if width_of(name) > width else name, width)


def short_name(name: str, others: Sequence[str]) -> str:
    """Its first word or its last, if that is nobody else's and no mere number; or else all."""
    taken = {word for other in others for word in other.split()}
    ends = name.partition(" ")[0], name.rpartition(" ")[2]
    return next((word for word in ends if word not in taken and not word.isdigit()), name)


def wrapped(text: str, width: int) -> list[str]:
    """Broken at spaces, or within a word that is too long for any line."""
    rest, width, rows = cells(text), max(2, width), []
    while len(rest) > width:
        space = next((at for at in range(width, 0, -1) if rest[at] == " "), None)
        end = space or (width if rest[width] else width - 1)
        rows.append("".join(rest[:end]))
        rest = rest[end + 1 if space else end :]
    return [*rows, "".join(rest)]
