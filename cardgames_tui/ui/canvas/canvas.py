"""The grid of cells behind a screen."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import compress, count, pairwise
from operator import ne, or_
from typing import TypeVar

from textual.geometry import Region
from textual.strip import Strip

from cardgames_tui.ui.keymap import STANDARD
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.look.palette import split_style

T = TypeVar("T")
Action = Callable[[], object]
Scroll = Callable[[int], object]
"""Takes -1 for a notch of the wheel upwards, and 1 for one downwards."""
_SPACING_MARKS_ARE_IN = re.compile(r"[\u0900-\u1cff\ua800-\uabff\U00011000-\U00011fff]")
USUAL_LOOK = Look()
USUAL_MOTIF = "♠◉♦▲♣●♥≈"


class Row:
    __slots__ = ("_strip", "chars", "inks", "papers")

    def __init__(self, width: int) -> None:
        self.chars = [" "] * width
        self.inks = [""] * width
        self.papers = ["base"] * width
        self._strip: Strip | None = None

    def put(self, x: int, chars: Sequence[str], style: str) -> None:
        if not chars:
            return
        own, size = self.chars, len(chars)
        end = x + size
        # Half of a wide character cannot be shown.
        if not own[x]:
            own[x - 1] = " "
        if end < len(own) and not own[end]:
            own[end] = " "
        ink, paper = split_style(style)
        own[x:end] = chars
        self.inks[x:end] = [ink] * size
        if paper:
            self.papers[x:end] = [paper] * size

    def changed_span(self, old: "Row") -> tuple[int, int] | None:
        """The start and end of what differs from a row of the same width."""
        pairs = (self.chars, old.chars), (self.inks, old.inks), (self.papers, old.papers)
        changed = [pair for pair in pairs if ne(*pair)]
        if not changed:
            return None
        if not (self._can_be_cut() and old._can_be_cut()):
            return 0, len(self.chars)
        start = min(_alike(new, was) for new, was in changed)
        end = len(self.chars) - min(_alike(new[::-1], was[::-1]) for new, was in changed)
        # A wide character is drawn whole.
        return start - (not self.chars[start]), end + (self.chars[end : end + 1] == [""])

    def _can_be_cut(self) -> bool:
        """Textual would cut a row in the wrong place if it measured it otherwise than we do."""
        return _SPACING_MARKS_ARE_IN.search("".join(self.chars)) is None

    def runs(self) -> Iterator[tuple[int, int]]:
        """The start and end of each stretch of one style."""
        inks, papers = self.inks, self.papers
        breaks = map(or_, map(ne, inks, inks[1:]), map(ne, papers, papers[1:]))
        return pairwise([0, *compress(count(1), breaks), len(inks)] if inks else ())

    def drawn(self, look: Look) -> Strip:
        """Its strip, kept. Only for a row that is finished."""
        if self._strip is None:
            self._strip = self.strip(look)
        return self._strip

    def strip(self, look: Look = USUAL_LOOK) -> Strip:
        segments = [
            look.segment(self.chars[start:end], self.inks[start], self.papers[start])
            for start, end in self.runs()
        ]
        return Strip(segments, len(self.chars))


def _alike(one: list[str], other: list[str]) -> int:
    """How many come before their first difference."""
    return next(compress(count(), map(ne, one, other)))


def topmost(places: Sequence[tuple[Region, T]], x: int, y: int) -> tuple[Region, T] | None:
    """Later drawing lies on top."""
    return next((one for one in reversed(places) if one[0].contains(x, y)), None)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.rows = [Row(width) for _ in range(height)]
        self.hotspots: list[tuple[Region, Action]] = []
        self.scrolls: list[tuple[Region, Scroll]] = []
        self.close_ups: list[tuple[Region, Action]] = []
        """Each paints a card over the rest, while the mouse is in its region."""
        self.look = USUAL_LOOK
        self.motif = USUAL_MOTIF
        """For the margins."""
        self.keymap = STANDARD
        """For writing keys as this person presses them."""

    def action_at(self, x: int, y: int) -> Action | None:
        """What a click there does."""
        found = topmost(self.hotspots, x, y)
        return found[1] if found else None

    def changes_since(self, old: "Canvas") -> list[Region]:
        """Where it differs from a canvas of the same size and look, whose other rows it reuses."""
        regions = []
        for y, before in enumerate(old.rows):
            if span := self.rows[y].changed_span(before):
                regions.append(Region(span[0], y, span[1] - span[0], 1))
            else:
                self.rows[y] = before
        return regions

    def text(self) -> str:
        return "\n".join("".join(row.chars).rstrip() for row in self.rows)
