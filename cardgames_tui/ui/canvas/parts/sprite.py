"""A picture off the canvas, which can be put down anywhere: whole, narrowed or in pieces."""

from collections.abc import Callable
from typing import TypeAlias

from cardgames_tui.ui.canvas.area import Area

Painter: TypeAlias = Callable[[Area], object]


def drawn(paint: Painter, like: Area) -> Area:
    """What the painter would paint in that area, on a canvas of its own."""
    sprite = _blank(like, like.width)
    paint(sprite)
    return sprite


def copied(place: Area) -> Area:
    """What has been painted there."""
    sprite = _blank(place, place.width)
    paste(sprite, place, 0, 0)
    return sprite


def lifted(place: Area) -> Area:
    """The same, leaving bare table behind."""
    sprite = copied(place)
    place.fill("on base")
    return sprite


def narrowed(sprite: Area, width: int) -> Area:
    """Its two edges, and between them its middle: a card that is turning on its long axis."""
    narrow = _blank(sprite, width)
    paste(narrow, sprite, (width - sprite.width) // 2, 0)
    paste(narrow, sprite.part(0, 0, 1), 0, 0)
    paste(narrow, sprite.part(sprite.width - 1, 0), width - 1, 0)
    return narrow


def paste(within: Area, sprite: Area, left: int, top: int) -> None:
    """At that column and row of the canvas. Whatever falls outside `within` is cut off."""
    place = within.part(left - within.left, top - within.top, sprite.width, sprite.height)
    if not place.width:
        return
    x, y = sprite.left + place.left - left, sprite.top + place.top - top
    read, written = slice(x, x + place.width), slice(place.left, place.left + place.width)
    rows = place.canvas.rows[place.top : place.top + place.height]
    for row, source in zip(rows, sprite.canvas.rows[y:], strict=False):
        chars = source.chars[read]
        # Half of a wide character cannot be shown.
        chars[0] = chars[0] or " "
        if source.chars[read.stop : read.stop + 1] == [""]:
            chars[-1] = " "
        row.put(place.left, chars, "on base")
        row.styles[written] = source.styles[read]


def _blank(like: Area, width: int) -> Area:
    sprite = Area.blank(width, like.height)
    sprite.canvas.look = like.canvas.look
    return sprite
