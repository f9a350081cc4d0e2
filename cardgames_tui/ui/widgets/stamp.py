"""Paints a picture once, and then copies it: a key changes few of a table's many cards."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.canvas import Row
from cardgames_tui.ui.drawing.look import Look

Arguments = ParamSpec("Arguments")
Painter = Callable[Concatenate[Area, Arguments], None]


def stamped(paint: Painter[Arguments]) -> Painter[Arguments]:
    """For a painter of hashable arguments that takes no clicks. It covers its whole area."""

    def rows(look: Look, width: int, height: int, *args: Any, **kwargs: Any) -> list[Row]:
        blank = Area.blank(width, height)
        blank.canvas.look = look
        paint(blank, *args, **kwargs)
        return blank.canvas.rows

    cached: Callable[..., list[Row]] = lru_cache(maxsize=64)(rows)

    @wraps(paint)
    def stamp(area: Area, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        columns = slice(area.left, area.left + area.width)
        drawn = cached(area.canvas.look, area.width, area.height, *args, **kwargs)
        for y, source in enumerate(drawn, area.top):
            row = area.canvas.rows[y]
            row.chars[columns] = source.chars
            row.inks[columns] = source.inks
            row.papers[columns] = source.papers

    return stamp
