"""What a review adds to a chart: reaction times, and the moves marked under it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from cardgames_tui.link.review import ReviewedMove
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.chart import MARGIN, column, labelled_plot

Pin = tuple[ReviewedMove, str, str]
"""A move, and the sign and style that mark it under the chart."""


def reaction_chart(area: Area, plays: Sequence[ReviewedMove], last: int, hue: str) -> None:
    """A bar for each play, where it came in the fight."""
    top = ceil(max([1000, *(play.millis or 0 for play in plays)]) / 1000)
    plot = labelled_plot(area, f"{top} s", "", "0 s")
    for play in sorted(plays, key=lambda play: play.millis or 0):
        x = _place(plot, play.point, last)
        column(plot, x, (play.millis or 0) / 1000 / top, "bad" if play.mark else hue)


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


def _place(plot: Area, point: int, last: int) -> int:
    return max(1, min(plot.width - 2, round((point - 0.5) / max(1, last) * (plot.width - 1))))
