"""The grid of cells behind a screen."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import TypeVar

from textual.geometry import Region
from textual.strip import Strip

from cardgames_tui.ui.keymap import STANDARD
from cardgames_tui.ui.look.look import Look, segment_maker
from cardgames_tui.ui.look.palette import split_style

T = TypeVar("T")
Action = Callable[[], object]
Scroll = Callable[[int], object]
"""Takes -1 for a notch of the wheel upwards, and 1 for one downwards."""
USUAL_LOOK = Look()
USUAL_MOTIF = "♠◉♦▲♣●♥≈"


class _RowStrip(Strip):
    __slots__ = ()

    def divide(self, cuts: Iterable[int]) -> Sequence[Strip]:
        """Left whole, Textual's own remembers itself, and so waits for the garbage collector."""
        cuts = list(cuts)
        return [self] if cuts == [self.cell_length] else super().divide(cuts)


class Row:
    __slots__ = ("_strip", "chars", "styles")

    def __init__(self, width: int) -> None:
        self.chars = [" "] * width
        self.styles = ["on base"] * width
        """Each names its paper."""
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
        own[x:end] = chars
        ink, paper = split_style(style)
        if paper:
            self.styles[x:end] = [style] * size
        else:
            self.styles[x:end] = map(_written_in(ink), self.styles[x:end])

    def looks_like(self, other: "Row") -> bool:
        return self.chars == other.chars and self.styles == other.styles

    def drawn(self, look: Look) -> Strip:
        """Its strip, kept. Only for a row that is finished."""
        if self._strip is None:
            self._strip = self.strip(look)
        return self._strip

    def strip(self, look: Look = USUAL_LOOK) -> Strip:
        """One segment for each stretch of one style."""
        cells, segment = look.shown(self.chars), segment_maker(look)
        segments, end = [], 0
        for style, run in groupby(self.styles):
            start, end = end, end + len([*run])
            segments.append(segment("".join(cells[start:end]), end - start, style))
        return _RowStrip(segments, end)


@cache
def _written_in(ink: str) -> Callable[[str], str]:
    """From a cell's style to the one that it has with this ink on the same paper."""
    return cache(lambda under: f"{ink} on {split_style(under)[1]}".lstrip())


def topmost(places: Sequence[tuple[Region, T]], x: int, y: int) -> tuple[Region, T] | None:
    """Later drawing lies on top."""
    return next((one for one in reversed(places) if one[0].contains(x, y)), None)


class Canvas:
    """Its actions must hold no area of it, or each frame would wait for the garbage collector."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.rows = [Row(width) for _ in range(height)]
        self.hotspots: list[tuple[Region, Action]] = []
        self.scrolls: list[tuple[Region, Scroll]] = []
        self.close_ups: list[tuple[Region, Callable[[Canvas], object]]] = []
        """Each paints a card over the rest, while the mouse is in its region."""
        self.look = USUAL_LOOK
        self.motif = USUAL_MOTIF
        """For the margins."""
        self.keymap = STANDARD
        """For writing keys as this person presses them."""
        self.left_out: Sequence[tuple[str, str, Action]] = ()
        """The keys that its bottom line had no room for, each with its words and its action."""
        self.show_more: Action = lambda: None
        """Lists them."""

    def action_at(self, x: int, y: int) -> Action | None:
        """What a click there does."""
        found = topmost(self.hotspots, x, y)
        return found[1] if found else None

    def changes_since(self, old: "Canvas") -> list[Region]:
        """Where it differs from a canvas of the same size and look, whose other rows it reuses.

        They are whole rows, since Textual takes longer to cut a row than to send all of it.
        """
        regions: list[Region] = []
        for y, before in enumerate(old.rows):
            if self.rows[y].looks_like(before):
                self.rows[y] = before
            else:
                top = regions.pop().y if regions and regions[-1].bottom == y else y
                regions.append(Region(0, top, self.width, y + 1 - top))
        return regions

    def text(self) -> str:
        return "\n".join("".join(row.chars).rstrip() for row in self.rows)
