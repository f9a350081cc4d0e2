"""The whole log of a game or a replay."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.seats import Names
from cardgames_tui.ui.canvas.parts.log import log_lines
from cardgames_tui.ui.widgets.pager import Pager


def log_pager(title: str, log: Sequence[str], names: Names) -> Pager:
    """It opens at its end."""
    return Pager(f"{title} · log", partial(log_lines, list(log), names), len)
