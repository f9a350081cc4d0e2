"""Paints a picture once, and then copies it: a key changes few of a table's many cards."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Canvas

MOST_CELLS = 40_000
"""Kept for all painters together: about a megabyte."""

Arguments = ParamSpec("Arguments")
Painter = Callable[Concatenate[Area, Arguments], None]


class _Drawer:
    """The pictures, with the one unused for longest first."""

    def __init__(self) -> None:
        self.empty()

    def empty(self) -> None:
        self._pictures = OrderedDict[Hashable, Canvas]()
        self._cells = 0

    def find(self, key: Hashable) -> Canvas | None:
        picture = self._pictures.pop(key, None)
        if picture is not None:
            self._pictures[key] = picture
        return picture

    def keep(self, key: Hashable, picture: Canvas) -> None:
        self._pictures[key] = picture
        self._cells += _cost(picture)
        while self._cells > MOST_CELLS:
            self._cells -= _cost(self._pictures.popitem(last=False)[1])


def _cost(picture: Canvas) -> int:
    """A row's own lists take as much memory as ten cells."""
    return (picture.width + 10) * (len(picture.rows) + 1)


_DRAWER = _Drawer()


def forget_stamps() -> None:
    """For a new match: their arguments would keep the decks and views of past ones alive."""
    _DRAWER.empty()


def stamped(paint: Painter[Arguments]) -> Painter[Arguments]:
    """For a painter of hashable arguments that takes no clicks. It covers its whole area."""

    @wraps(paint)
    def stamp(area: Area, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        key = (paint, area.canvas.look, area.width, area.height, args, *kwargs.items())
        picture = _DRAWER.find(key)
        if picture is None:
            blank = Area.blank(area.width, area.height)
            picture, blank.canvas.look = blank.canvas, area.canvas.look
            paint(blank, *args, **kwargs)
            _DRAWER.keep(key, picture)
        columns = slice(area.left, area.left + area.width)
        for row, source in zip(area.canvas.rows[area.top :], picture.rows, strict=False):
            row.chars[columns] = source.chars
            row.styles[columns] = source.styles

    return stamp
