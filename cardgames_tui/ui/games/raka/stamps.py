"""A full table has two dozen cards, and a key changes one or two. So each is drawn only once."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.canvas import Row


def stamp(area: Area, paint: Callable[..., None], *looks: Hashable) -> None:
    """Cover the area with what `paint(area, *looks)` draws on a blank one."""
    place = slice(area.left, area.left + area.width)
    drawn = _drawn(paint, area.width, area.height, looks)
    for row, source in zip(area.canvas.rows[area.top :], drawn, strict=False):
        row.chars[place], row.inks[place] = source.chars, source.inks
        row.papers[place] = source.papers


@lru_cache(maxsize=128)
def _drawn(
    paint: Callable[..., None], width: int, height: int, looks: tuple[Hashable, ...]
) -> list[Row]:
    blank = Area.blank(width, height)
    paint(blank, *looks)
    return blank.canvas.rows
