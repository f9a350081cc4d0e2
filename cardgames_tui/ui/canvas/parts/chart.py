"""Each player's score over a game, one band of columns each."""

from collections.abc import Sequence
from math import ceil

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import shortened, width_of
from cardgames_tui.ui.look.palette import SEAT_HUES

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_TALLEST_BAND = 9


def chart(area: Area, names: Sequence[str], points: Sequence[Sequence[int]], unit: str) -> None:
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
