"""Small pictures, two pixels to a cell."""

from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest

from cardgames_tui.ui.drawing.area import Area


def picture(area: Area, rows: Sequence[str], colours: Mapping[str, str]) -> None:
    """Centre a picture in the area. A character that has no colour is see-through."""
    area = area.middle(max(map(len, rows), default=0), (len(rows) + 1) // 2)
    for y, (upper, lower) in enumerate(zip_longest(rows[::2], rows[1::2], fillvalue="")):
        pairs = (
            (colours.get(a), colours.get(b)) for a, b in zip_longest(upper, lower, fillvalue="")
        )
        x = 0
        for (top, bottom), run in groupby(pairs):
            length = len(list(run))
            if top or bottom:
                char, style = _cell(top, bottom)
                area.text(x, y, char * min(length, area.width - x), style)
            x += length


def _cell(top: str | None, bottom: str | None) -> tuple[str, str]:
    if top == bottom:
        return "█", f"{top}"
    if top and bottom:
        return "▀", f"{top} on {bottom}"
    return ("▀", top) if top else ("▄", f"{bottom}")
