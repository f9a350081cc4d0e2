"""The picture at the top of a review: one player's winning chances, or their reaction times."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.link.review import ReviewedMove
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.words.review_words import seconds

_EIGHTHS = " ▁▂▃▄▅▆▇█"
MARGIN = 6

Pin = tuple[ReviewedMove, str, str]
"""A move, and the sign and style that mark it under the chart."""


def chance_chart(
    area: Area, chances: Sequence[float], hue: str, labels: Sequence[str] = ("100%", "50%", "0%")
) -> None:
    """Of shares from 0 to 1, at even steps from the left edge to the right."""
    plot, turns = _plot(area, *labels), len(chances) - 1

    def height(x: int) -> float:
        at = turns * x / max(1, plot.width - 1)
        before = int(at)
        return chances[before] + (chances[min(turns, before + 1)] - chances[before]) * (at - before)

    plot.row((plot.height - 1) // 2).fill("faint", "╌")
    for x in range(plot.width):
        _column(plot, x, height(x), hue)


def reaction_chart(area: Area, plays: Sequence[ReviewedMove], last: int, hue: str) -> None:
    """A bar for each play, where it came in the fight."""
    slowest = max([1000, *(play.millis or 0 for play in plays)])
    plot = _plot(area, seconds(slowest), "", "0 s")
    for play in sorted(plays, key=lambda play: play.millis or 0):
        x = _place(plot, play.point, last)
        _column(plot, x, (play.millis or 0) / slowest, "bad" if play.mark else hue)


def paint_pins(
    area: Area, pins: Sequence[Pin], last: int, at: int, choose: Callable[[int], None]
) -> None:
    """On the chart's bottom row. The chosen one lies on top, and then the first."""
    axis = area.part(MARGIN, area.height - 1)
    axis.fill("faint", "─")
    for index in sorted(range(len(pins)), key=lambda index: (index == at, -index)):
        move, sign, style = pins[index]
        pin = axis.part(_place(axis, move.point, last) - 1, 0, 3)
        if index == at:
            pin.centred(0, f"[{sign}]", "bold accent")
        else:
            pin.centred(0, sign, style)
        pin.on_click(partial(choose, index))


def _plot(area: Area, top: str, middle: str, bottom: str) -> Area:
    labels = area.part(0, 0, MARGIN - 1, area.height - 1)
    for y, label in (((labels.height - 1) // 2, middle), (0, top), (labels.height - 1, bottom)):
        labels.right(y, label, "dim")
    return area.part(MARGIN, 0, None, labels.height)


def _place(plot: Area, point: int, last: int) -> int:
    return max(1, min(plot.width - 2, round((point - 0.5) / max(1, last) * (plot.width - 1))))


def _column(plot: Area, x: int, share: float, style: str) -> None:
    eighths = max(1, round(8 * plot.height * share))
    for up in range((eighths + 7) // 8):
        plot.text(x, plot.height - 1 - up, _EIGHTHS[min(8, eighths - 8 * up)], style)
