"""The log of a game: its last lines under the board, and the whole of it."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.seats import Names
from cardgames_tui.link.messages import ClockReading
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.log import log_lines, log_tail
from cardgames_tui.ui.widgets.pager import Pager


class LogTail:
    """The last lines. The wheel goes back through the earlier ones, until a new one is written."""

    def __init__(self, names: Names, show_all: Action) -> None:
        self._names, self._show_all = names, show_all
        self._length = self._back = 0

    def paint(
        self, area: Area, log: Sequence[str], notices: Sequence[str], clock: ClockReading | None
    ) -> None:
        """A notice from the store takes its place. It names cards, so a pause hides it."""
        if len(log) != self._length:
            self._length, self._back = len(log), 0
        if clock is None and notices:
            area.paragraph(0, notices[-1], "bad")
        elif not (clock and (clock.paused or clock.resumes_in)):
            log_tail(area, log[: len(log) - self._back], self._names)
            if self._back:
                area.right(area.height - 1, f" ↓ {self._back} more", "accent")
            if clock is None:
                area.on_click(self._show_all)
                area.on_wheel(partial(self._scroll, max(0, len(log) - area.height)))

    def _scroll(self, furthest: int, by: int) -> None:
        self._back = min(max(self._back - by, 0), furthest)


def log_pager(title: str, log: Sequence[str], names: Names) -> Pager:
    """It opens at its end."""
    return Pager(f"{title} · log", partial(log_lines, list(log), names), len)
