"""Borders."""

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line

LIGHT = "╭╮╰╯─│"
HEAVY = "┏┓┗┛━┃"
DASHED = "╭╮╰╯╌╎"


def box(
    area: Area, style: str = "faint", title: Line = "", edges: str = LIGHT, footer: Line = ""
) -> Area:
    """Draw a border around the edge of the area, and return what is inside it."""
    if area.width < 2 or area.height < 2:
        return area.part(0, 0, 0, 0)
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(edges)
    span = across * (area.width - 2)
    area.text(0, 0, top_left + span + top_right, style)
    area.text(0, area.height - 1, bottom_left + span + bottom_right, style)
    for x in (0, area.width - 1):
        area.part(x, 1, 1, area.height - 2).fill(style, down)
    if title:
        area.inset(1).text(0, 0, title, style)
    if footer:
        area.inset(1).right(area.height - 1, footer, style)
    return area.inset(1, 1)
