"""How a disc looks."""

from functools import cache
from math import hypot

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.widgets.pixels import picture

_REGION_HUES = ("ember", "sea", "sand", "ice", "leaf", "violet", "rose", "teal", "accent")
_RIM = 2.2


def hue_of(disc: str) -> str:
    return _REGION_HUES[int(disc[0]) - 1]


@cache
def _circle(rows: int) -> tuple[str, ...]:
    """A rim around a plate. It is an odd number of cells wide, to centre three digits."""
    width, height = 2 * rows + 1, 2 * rows

    def pixel(x: int, y: int) -> str:
        from_edge = rows + 0.2 - hypot((x - rows) * height / width, y - (height - 1) / 2)
        return " " if from_edge < 0 else "#" if from_edge < _RIM else "."

    return tuple("".join(pixel(x, y) for x in range(width)) for y in range(height))


def paint_disc(area: Area, disc: str) -> None:
    """As large as fits, with the code across the middle."""
    rows = min(area.height, (area.width - 1) // 2)
    rows -= 1 - rows % 2
    area = area.middle(2 * rows + 1, rows)
    picture(area, _circle(rows), {"#": hue_of(disc), ".": "raised"})
    area.centred(rows // 2, " ".join(disc), "bold on raised")
