"""How a disc looks."""

from functools import cache
from math import hypot

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.widgets.pixels import picture

_REGION_HUES = ("ember", "sea", "sand", "ice", "leaf", "violet", "rose", "teal", "accent")


def hue_of(disc: str) -> str:
    return _REGION_HUES[int(disc[0]) - 1]


@cache
def _circle(size: int) -> list[str]:
    """A rim, a groove, and a plate for the code."""
    centre, radius = (size - 1) / 2, size / 2

    def pixel(x: int, y: int) -> str:
        from_edge = radius - hypot(x - centre, y - centre)
        return " " if from_edge < 0.1 else "." if 1.3 < from_edge < 2.3 else "#"

    return ["".join(pixel(x, y) for x in range(size)) for y in range(size)]


def paint_disc(area: Area, disc: str | None) -> None:
    """As large as fits, with the code across the middle. None is a disc face down."""
    rows = min(area.height, area.width // 2)
    rows -= 1 - rows % 2
    hue = hue_of(disc) if disc else "faint"
    area = area.middle(2 * rows, rows)
    picture(area, _circle(2 * rows), {"#": hue, ".": "raised"})
    label = area.middle(4, 1)
    label.fill(f"on {hue}")
    label.right(0, disc or "???", "bold base")
