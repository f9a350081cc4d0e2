"""Paints a picture once and copies it afterwards. A fight repaints many times a second."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.canvas import Row

Arguments = ParamSpec("Arguments")
Painter = Callable[Concatenate[Area, Arguments], None]


def stamped(paint: Painter[Arguments]) -> Painter[Arguments]:
    """For a painter of hashable arguments that takes no clicks. It covers its whole area."""

    def rows(width: int, height: int, *args: Any, **kwargs: Any) -> list[Row]:
        blank = Area.blank(width, height)
        paint(blank, *args, **kwargs)
        return blank.canvas.rows

    cached: Callable[..., list[Row]] = lru_cache(maxsize=64)(rows)

    @wraps(paint)
    def stamp(area: Area, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        columns = slice(area.left, area.left + area.width)
        for y, source in enumerate(cached(area.width, area.height, *args, **kwargs), area.top):
            row = area.canvas.rows[y]
            row.chars[columns] = source.chars
            row.inks[columns] = source.inks
            row.papers[columns] = source.papers

    return stamp
