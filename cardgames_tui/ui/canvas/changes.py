"""What to send a terminal to turn one canvas into another of the same size and look."""

from functools import cache

from rich.color import ColorSystem
from rich.console import COLOR_SYSTEMS
from textual.strip import Strip

from cardgames_tui.ui.canvas.canvas import Canvas
from cardgames_tui.ui.look.ascii import ascii_cell
from cardgames_tui.ui.look.look import Look

_RESET = "\x1b[0m"


def changes(old: Canvas, new: Canvas, colour_system: str | None) -> str:
    """Each row that differs, whole."""
    codes, in_ascii, pieces = _codes(new.look, colour_system), new.look.ascii, []
    for line, (before, row) in enumerate(zip(old.rows, new.rows, strict=True), start=1):
        if row.looks_like(before):
            continue
        pieces.append(f"\x1b[{line};1H")
        chars = list(map(ascii_cell, row.chars)) if in_ascii else row.chars
        for start, end in row.runs():
            opening, visible = codes[row.inks[start], row.papers[start]]
            pieces.append(opening)
            pieces += chars[start:end] if visible else " " * (end - start)
    return "".join(pieces) + _RESET if pieces else ""


class _Codes(dict[tuple[str, str], tuple[str, bool]]):
    """By ink and paper: the escape sequence that selects them, and whether text would show."""

    def __init__(self, look: Look, system: ColorSystem) -> None:
        self._look, self._system = look, system

    def __missing__(self, key: tuple[str, str]) -> tuple[str, bool]:
        text, style, _ = self._look.segment(["x"], *key)
        assert style is not None
        opening = Strip.render_style(style, "x", self._system).partition("x")[0]
        self[key] = found = (_RESET + opening, text == "x")
        return found


@cache
def _codes(look: Look, colour_system: str | None) -> _Codes:
    return _Codes(look, COLOR_SYSTEMS[colour_system or "truecolor"])
