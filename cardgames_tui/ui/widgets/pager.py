"""Long text that scrolls, over a page: the rules and the whole log."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line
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

    def render_line(self, y: int) -> Strip:
        row, y = Area.blank(self.size.width, 1), y + self.scroll_offset.y
        row.text(0, 0, self._lines[y] if y < len(self._lines) else "")
        return row.canvas.rows[0].strip()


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
