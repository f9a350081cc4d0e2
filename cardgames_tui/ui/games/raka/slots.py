"""Shares a row's width between its cards, so that no word on any of them is cut."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.raka.art import EDGE_ON, Face, widths


class Wish(NamedTuple):
    """The widths that a slot asks for, in the order that they are given out."""

    edge: int = 0
    focused: int = 0
    name: int = 0
    repeated_name: int = 0
    """The next card has the same, so this one can best do without."""
    picture: int = 0
    note: int = 0
    text: int = 0
    empty: int = 0


def wishes(faces: Sequence[Face], height: int, *, texts: bool) -> list[Wish]:
    """For cards side by side. With `texts` they grow to say what they do, the focused one first."""
    found = []
    for face, following in zip_longest(faces, faces[1:]):
        name, picture, note, text = widths(face, height)
        focused = (text if texts else note) if face.mark == "focus" else 0
        own_name = 0 if following and following.name == face.name else name
        found.append(Wish(EDGE_ON, focused, own_name, name, picture, note, text * texts))
    return found


def all_fit(wished: Sequence[Wish], width: int) -> bool:
    """With their names and pictures, wherever the focus is."""
    most_for_focus = max((one.text - one.picture for one in wished), default=0)
    return sum(one.picture - 1 for one in wished) + most_for_focus + 2 <= width


def share(area: Area, wished: Sequence[Wish], full: int, focus: int = 0) -> list[Area]:
    """The place of each slot, to be painted from the left. With room, a card is `full` wide."""
    return [area.part(x, 0, width) for x, width in _shared(tuple(wished), area.width, full, focus)]


@lru_cache(maxsize=32)
def _shared(wished: tuple[Wish, ...], room: int, full: int, focus: int) -> list[tuple[int, int]]:
    """A card that is short of room tucks its right edge under the next, unless it has the focus."""
    slots, given = range(len(wished)), [0] * len(wished)
    overlaps = [int(bool(one.edge) and not one.focused) for one in wished]
    room -= 1

    def give(asked: Sequence[int], order: Sequence[int] = slots) -> None:
        nonlocal room
        for at in order:
            more = asked[at] - given[at] - (0 if given[at] else overlaps[at])
            if asked[at] > given[at] and more <= room:
                given[at], room = asked[at], room - more

    if not wished:
        return []
    *names, pictures, notes, texts, empties = zip(*wished, strict=True)
    for asked in names:
        give(asked, sorted(slots, key=lambda at: abs(at - focus)))
    give(pictures)
    give(notes)
    # Cards come apart all together or not at all: first edge to edge, and then with gaps.
    for overlap in (0, -1):
        if (more := sum(overlaps[at] - overlap for at in slots if given[at])) <= room:
            overlaps, room = [overlap] * len(wished), room - more
    give(texts, sorted(slots, key=texts.__getitem__))
    for width in range(EDGE_ON, full + 1):
        give([width if one.edge else 0 for one in wished])
    give(empties)
    places, x = [], 0
    for width, overlap in zip(given, overlaps, strict=True):
        places.append((x, width))
        x += width - overlap if width else 0
    return places
