"""The last lines of the log."""

from collections.abc import Sequence

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.lines import wrapped


def log_tail(area: Area, lines: Sequence[str], *, from_top: bool = False) -> None:
    """As many of the latest lines as fit, the newest brightest."""
    rows: list[tuple[str, str]] = []
    for age, line in enumerate(reversed(lines[-area.height :])):
        room = area.height - len(rows)
        if room <= 0:
            break
        pieces = wrapped(line, area.width)
        if len(pieces) > room:
            pieces[room - 1 :] = [" ".join(pieces[room - 1 :])]
        rows[:0] = [(piece, "dim" if age else "text") for piece in pieces]
    for y, (text, style) in enumerate(rows, start=0 if from_top else area.height - len(rows)):
        area.text(0, y, text, style)
