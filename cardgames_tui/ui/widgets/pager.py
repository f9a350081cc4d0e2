"""Long text that scrolls, over a page: the rules and the whole log."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, spans
from cardgames_tui.ui.look.look import Look
from cardgames_tui.ui.shell import shell_of
from cardgames_tui.ui.widgets.page import Page

LinesForWidth = Callable[[int], Sequence[Line]]
Start = Callable[[Sequence[Line]], int]


class Lines(ScrollView, can_focus=True):
    """Draws only the rows in sight, since a log may have thousands."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_down", "scroll", key_display="↑↓"),
        Binding("space", "page_down", "next page"),
    ]

    def __init__(self, lines_for_width: LinesForWidth, start: Start | None) -> None:
        super().__init__()
        self._lines_for_width, self._start = lines_for_width, start
        self._lines: Sequence[Line] = ()
        self._width = 0

    def on_resize(self) -> None:
        # Room is left for the scroll bar.
        if (width := max(20, self.size.width - 2)) != self._width:
            self._width, self._lines = width, self._lines_for_width(width)
            self.virtual_size = Size(width, len(self._lines))
        if self._start is not None:
            self.scroll_to(y=self._start(self._lines), animate=False, immediate=True, force=True)
            self._start = None

    def render_lines(self, crop: Region) -> list[Strip]:
        """As a picture does, in the person's look and with none of Textual's styling."""
        top, look = self.scroll_offset.y + crop.y, shell_of(self).look
        lines = [*self._lines[top : top + crop.height], *[""] * crop.height][: crop.height]
        return [_drawn(tuple(spans(line)), crop.right, look).crop(crop.x) for line in lines]


@lru_cache(maxsize=64)
def _drawn(line: tuple[Span, ...], width: int, look: Look) -> Strip:
    """Scrolling shows few new lines."""
    area = Area.blank(width, 1)
    area.text(0, 0, line)
    return area.canvas.rows[0].strip(look)


class Pager(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close", "back"),
        Binding("enter,q,question_mark,l", "close", show=False),
    ]

    def __init__(self, title: str, lines: LinesForWidth, start: Start | None = None) -> None:
        """`start` finds the row to open at, once the width is known; `len` opens at the end."""
        super().__init__(title)
        self._lines = Lines(lines, start)

    def compose_body(self) -> ComposeResult:
        yield self._lines
