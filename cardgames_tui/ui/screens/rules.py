"""A game's rules, in the app's own colours."""

from collections.abc import Sequence
from functools import partial

from rich.console import Console
from rich.segment import Segment
from rich.theme import Theme

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.canvas.lines import Line, Span, spans
from cardgames_tui.ui.rulebook import rulebook
from cardgames_tui.ui.widgets.pager import Pager

# Rich lays the text out; these stand-in colours only tell us which part is which.
_ROLES = {"yellow": "accent", "cyan": "teal", "blue": "faint"}
_THEME = Theme(
    {
        **{f"markdown.h{level}": "bold yellow" for level in (1, 2, 3)},
        "markdown.code": "cyan",
        "markdown.item.bullet": "yellow",
        "markdown.item.number": "yellow",
        "markdown.table.border": "blue",
        "markdown.table.header": "bold cyan",
    }
)


def rules_pager(info: GameInfo, heading: str = "") -> Pager:
    """It opens at that heading, if there is one."""
    start = partial(_row_of, heading)
    return Pager(f"{info.title} · rules", partial(_lines, info), start)


def _row_of(heading: str, lines: Sequence[Line]) -> int:
    texts = ["".join(text for text, _ in spans(line)).strip() for line in lines]
    return texts.index(heading) if heading and heading in texts else 0


def _lines(info: GameInfo, width: int) -> list[Line]:
    console = Console(width=width, height=1, theme=_THEME, legacy_windows=False)
    rows = console.render_lines(rulebook(info), pad=False)
    return [[_span(segment) for segment in row] for row in rows]


def _span(segment: Segment) -> Span:
    style = segment.style
    colour = _ROLES.get(style.color.name, "") if style and style.color else ""
    return segment.text, f"bold {colour}" if style and style.bold else colour
