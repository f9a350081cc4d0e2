"""The log, with each player's name in their colour."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardgames_tui.engine.seats import Names
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, wrapped
from cardgames_tui.ui.look.palette import SEAT_HUES

_MILESTONE = re.compile(r"(Round|Turn|Duel) \d+")


def log_tail(area: Area, lines: Sequence[str], names: Names) -> None:
    """As many of the latest lines as fit whole, the newest brightest."""
    rows: list[Line] = []
    for age, line in enumerate(reversed(lines[-area.height :])):
        room = area.height - len(rows)
        pieces = wrapped(line, area.width)
        if len(pieces) > room:
            if age or not room:
                break
            pieces[room - 1 :] = [" ".join(pieces[room - 1 :])]
        rows[:0] = [_named(piece, tuple(names), "dim" if age else "text") for piece in pieces]
    for y, row in enumerate(rows, start=area.height - len(rows)):
        area.text(0, y, row)


def log_lines(log: Sequence[str], names: Names, width: int) -> list[Line]:
    """All of it, with a gap before each round, turn or duel."""
    rows: list[Line] = []
    latest = ""
    for line in log:
        if (milestone := _MILESTONE.match(line)) and milestone[0] != latest:
            latest = milestone[0]
            rows.append("")
        rows += [_named(piece, tuple(names), "text") for piece in wrapped(line, width)]
    return rows


@lru_cache(maxsize=64)
def _named(text: str, names: tuple[str, ...], style: str) -> tuple[Span, ...]:
    anybody = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pieces = enumerate(re.split(rf"(?<!\w)({anybody})(?!\w)", text))
    return tuple(
        (piece, SEAT_HUES[names.index(piece)] if at % 2 else style) for at, piece in pieces
    )
