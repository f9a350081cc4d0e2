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


def called(names: Sequence[str], seat: int, width: int) -> str:
    """A player's name, or if that is too wide its first word, unless that is somebody else's."""
    name, firsts = names[seat], [one.partition(" ")[0] for one in names]
    too_wide = width_of(name) > width and firsts.count(firsts[seat]) == 1
    return shortened(firsts[seat] if too_wide else name, width)


def wrapped(text: str, width: int) -> list[str]:
    """Broken at spaces, or within a word that is too long for any line."""
    rest, width, rows = cells(text), max(2, width), []
    while len(rest) > width:
        space = next((at for at in range(width, 0, -1) if rest[at] == " "), None)
        end = space or (width if rest[width] else width - 1)
        rows.append("".join(rest[:end]))
        rest = rest[end + 1 if space else end :]
    return [*rows, "".join(rest)]
