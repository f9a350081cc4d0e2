"""Small pictures, two pixels to a cell."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest

from cardgames_tui.ui.canvas.area import Area

Run = tuple[int, int, list[str], str]
"""x, y, cells and their style."""


def picture(area: Area, rows: Sequence[str], colours: Mapping[str, str]) -> None:
    """Centre a picture in the area. A character that has no colour is see-through."""
    area = area.middle(max(map(len, rows), default=0), (len(rows) + 1) // 2)
    look = area.canvas.look
    two_inks = look.colours != "none" and not look.ascii
    for x, y, chars, style in _runs(tuple(rows), tuple(colours.items()), two_inks):
        if y < area.height and x < area.width:
            area.canvas.rows[area.top + y].put(area.left + x, chars[: area.width - x], style)


@lru_cache(maxsize=256)
def _runs(rows: tuple[str, ...], palette: tuple[tuple[str, str], ...], two_inks: bool) -> list[Run]:
    colours, runs = dict(palette), []
    for y, (upper, lower) in enumerate(zip_longest(rows[::2], rows[1::2], fillvalue="")):
        pixels = zip_longest(upper, lower, fillvalue="")
        cells = [
            _cell(colours.get(top, ""), colours.get(bottom, ""), two_inks) for top, bottom in pixels
        ]
        x = 0
        for style, run in groupby(cells, key=lambda cell: cell[1]):
            chars = [char for char, _ in run]
            if style:
                runs.append((x, y, chars, style))
            x += len(chars)
    return runs


def _cell(top: str, bottom: str, two_inks: bool) -> tuple[str, str]:
    if top == bottom or (top and bottom and not two_inks):
        return "█", top
    if top and bottom:
        return "▀", f"{top} on {bottom}"
    return ("▀", top) if top else ("▄", bottom)
