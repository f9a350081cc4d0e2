"""Helpers for painting a step part of the way through."""

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, width_of


def stage(progress: float, start: float, end: float) -> float:
    """How far, from 0 to 1, the part of a step between `start` and `end` has got."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def token(text: str, hue: str) -> Span:
    """A few words on a plate of colour."""
    return f" {text} ", f"bold base on {hue}"


def fly(within: Area, line: Line, source: Area, target: Area, progress: float) -> None:
    """Draw a line of text on its way from the middle of one area to the middle of another."""
    if not 0 < progress < 1:
        return
    eased = progress * progress * (3 - 2 * progress)
    (x0, y0), (x1, y1) = (
        (end.left + end.width / 2, end.top + (end.height - 1) / 2) for end in (source, target)
    )
    x = round(x0 + (x1 - x0) * eased - width_of(line) / 2) - within.left
    y = round(y0 + (y1 - y0) * eased) - within.top
    within.text(min(x, within.width - width_of(line)), y, line)
