"""Long text that scrolls: the rules and the whole log."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line

WIDEST = 100
_FAR = 10**9


class Pager:
    covers_screen = True

    def __init__(
        self,
        title: str,
        lines_for_width: Callable[[int], Sequence[Line]],
        close: Action,
        *,
        from_end: bool = False,
        start: Callable[[Sequence[Line]], int] | None = None,
    ) -> None:
        """`start` finds the row to open at, once the width is known."""
        self._start = start
        self._title, self._close = title, close
        self._lines_for_width = cache(lines_for_width)
        self._top = _FAR if from_end else 0
        self._page = 1

    def commands(self) -> list[Command]:
        page = max(1, self._page - 1)
        jumps = {"pagedown": page, "pageup": -page, "home": -_FAR, "end": _FAR}
        return [
            *arrows(self._scroll, "scroll", vertical=True),
            Command("space", partial(self._scroll, page), "next page"),
            *(Command(key, partial(self._scroll, rows)) for key, rows in jumps.items()),
            Command("escape", self._close, "back"),
            *(Command(key, self._close) for key in ("enter", "q", "?", "l")),
        ]

    def paint(self, area: Area) -> None:
        body, keys = sheet(area, self._title, WIDEST)
        lines = self._lines_for_width(body.width)
        if self._start is not None:
            self._top, self._start = self._start(lines), None
        self._page = body.height
        self._top = max(0, min(self._top, len(lines) - body.height))
        for y, line in enumerate(lines[self._top : self._top + body.height]):
            body.text(0, y, line)
        below = len(lines) - self._top - body.height
        marks = [f"↑ {self._top} above" * (self._top > 0), f"↓ {below} more" * (below > 0)]
        keys.right(0, "  ".join(marks).strip(), "dim")
        keys_line(keys, self.commands())

    def _scroll(self, rows: int) -> None:
        self._top += rows
