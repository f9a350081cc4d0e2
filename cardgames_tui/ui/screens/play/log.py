"""The log of a game: its last lines under the board, and the whole of it."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.seats import Names
from cardgames_tui.link.messages import ClockReading
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.parts.log import log_lines, log_tail
from cardgames_tui.ui.widgets.pager import Pager


def paint_log(
    area: Area,
    log: Sequence[str],
    names: Names,
    notices: Sequence[str],
    clock: ClockReading | None,
    show_all: Action,
) -> None:
    """A notice from the store takes its place. It names cards, so a pause hides it."""
    if clock is None and notices:
        area.paragraph(0, notices[-1], "bad")
    elif not (clock and (clock.paused or clock.resumes_in)):
        log_tail(area, log, names)
        if clock is None:
            area.on_click(show_all)


def log_pager(title: str, log: Sequence[str], names: Names) -> Pager:
    """It opens at its end."""
    return Pager(f"{title} · log", partial(log_lines, list(log), names), len)
