"""Lists that may be longer than their room."""

from collections.abc import Iterator

from cardgames_tui.ui.canvas.area import Area


def first_shown(count: int, room: int, focus: int) -> int:
    """Where the list starts, to keep the focus near the middle."""
    return max(0, min(focus - room // 2, count - room))


def visible_rows(area: Area, count: int, focus: int) -> Iterator[tuple[int, Area]]:
    """The rows of a list that fit around the focus, with a scroll bar if some do not."""
    first = first_shown(count, area.height, focus)
    if count > area.height:
        bar, size = area.part(area.width - 1, 0), max(1, area.height**2 // count)
        bar.fill("faint", "│")
        top = round(first * (area.height - size) / (count - area.height))
        bar.part(0, top, 1, size).fill("dim", "┃")
    for index in range(first, min(count, first + area.height)):
        yield index, area.part(0, index - first, area.width - 2, 1)
