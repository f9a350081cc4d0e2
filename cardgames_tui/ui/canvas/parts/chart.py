"""Charts made of columns: scores, chances, ratings and times."""

from collections.abc import Sequence
from math import ceil

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import shortened, width_of
from cardgames_tui.ui.look.palette import SEAT_HUES

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_TALLEST_BAND = 9
MARGIN = 6
"""For the labels beside a plot."""


def score_chart(
    area: Area, names: Sequence[str], points: Sequence[Sequence[int]], unit: str
) -> None:
    """A band for each player."""
    band = max(1, min(_TALLEST_BAND, (area.height - 1) // len(names)))
    area = area.middle(area.width, band * len(names) + 1)
    margin = min(14, max(map(width_of, names))) + 2
    plot = area.part(margin, 0, area.width - margin - 5)
    highest = max(1, *(score for point in points for score in point))
    columns = [points[x * len(points) // plot.width] for x in range(plot.width - 1)] + [points[-1]]
    # Half a row stays free, so that a full band does not touch the one above.
    tallest = band * 8 - (4 if band > 1 else 1)
    for seat, name in enumerate(names):
        floor, hue = (seat + 1) * band - 1, SEAT_HUES[seat]
        heights = [ceil(tallest * point[seat] / highest) for point in columns]
        for up in range(band):
            bars = "".join(_EIGHTHS[max(0, min(8, height - 8 * up))] for height in heights)
            plot.text(0, floor - up, bars, hue)
        for x in (x for x, height in enumerate(heights) if height <= 0):
            plot.text(x, floor, _EIGHTHS[1], "faint")
        area.text(0, floor, shortened(name, margin - 2), f"bold {hue}")
        area.text(margin + plot.width + 1, floor, str(points[-1][seat]), f"bold {hue}")
    plot.text(0, area.height - 1, "start", "dim")
    plot.right(area.height - 1, f"{unit} {len(points) - 1}", "dim")


def share_chart(
    area: Area, shares: Sequence[float], hue: str, labels: Sequence[str] = ("100%", "50%", "0%")
) -> None:
    """Of shares from 0 to 1, at even steps from the left edge to the right."""
    plot, turns = labelled_plot(area, *labels), len(shares) - 1

    def height(x: int) -> float:
        at = turns * x / max(1, plot.width - 1)
        before = int(at)
        return shares[before] + (shares[min(turns, before + 1)] - shares[before]) * (at - before)

    plot.row((plot.height - 1) // 2).fill("faint", "╌")
    for x in range(plot.width):
        column(plot, x, height(x), hue)


def labelled_plot(area: Area, top: str, middle: str, bottom: str) -> Area:
    labels = area.part(0, 0, MARGIN - 1, area.height - 1)
    for y, label in (((labels.height - 1) // 2, middle), (0, top), (labels.height - 1, bottom)):
        labels.right(y, label, "dim")
    return area.part(MARGIN, 0, None, labels.height)


def column(plot: Area, x: int, share: float, style: str) -> None:
    eighths = max(1, round(8 * plot.height * share))
    for up in range((eighths + 7) // 8):
        plot.text(x, plot.height - 1 - up, _EIGHTHS[min(8, eighths - 8 * up)], style)
