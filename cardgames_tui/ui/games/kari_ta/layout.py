"""Where everything goes, with cards as large as the terminal and the number of players allow."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.pieces import MOST_UNITS
from cardgames_tui.ui.canvas.area import Area

_TALL_CARDS, _WIDTH_FOR_TALL_CARDS = ((11, 11), (10, 11)), 134
_CARD_HEIGHTS = ((8, 9), (7, 8), (6, 7), (5, 8), (5, 6), (5, 5), (4, 5), (4, 4), (3, 4), (3, 3))
"""On a field and in the hand, from the best to the least."""
_LOW_FIELDS, _LOW_PITCH, _NARROWEST_SLOT = (5, 6), 28, 4
"""A low card has its picture beside its words, so it needs to be wider."""
_DETAIL_ROWS = 2
_MOST_EFFECT_ROWS = 3


@dataclass(frozen=True, slots=True)
class Layout:
    status: dict[Seat, Area]
    fields: dict[Seat, Area]
    """A field one row high is folded. A player who is out has none."""
    effects: Area
    hand: Area
    detail: Area


def card_width(area: Area) -> int:
    return (area.width + 1) // MOST_UNITS


def slots(field: Area, units: int) -> list[Area]:
    """The units' places, and then the empty ones, which give up their room to low cards."""
    pitch = card_width(field)
    room = MOST_UNITS * pitch
    # Wide cards have a gap between them; narrow ones cannot spare it.
    gap = pitch > 15
    if field.height in _LOW_FIELDS and units:
        pitch = max(pitch, min(_LOW_PITCH, room // units))
    empty = (room - units * pitch) // max(1, MOST_UNITS - units)
    pitches = [pitch] * units + [empty] * (MOST_UNITS - units) * (empty >= _NARROWEST_SLOT)
    lefts = accumulate(pitches, initial=(field.width - room + gap) // 2)
    return [field.part(left, 0, width - gap) for left, width in zip(lefts, pitches, strict=False)]


def lay_out(area: Area, far: Sequence[Seat], near: Seat, out: set[Seat], opened: Seat) -> Layout:
    """If the fields do not all fit, only `opened` and `near` are unfolded."""
    playing = [seat for seat in (*far, near) if seat not in out]
    room = area.height - len(far) - 1 - _DETAIL_ROWS
    sizes = _TALL_CARDS * (area.width >= _WIDTH_FOR_TALL_CARDS) + _CARD_HEIGHTS
    fitting = [(up, down) for up, down in sizes if len(playing) * up + down < room]
    height, hand_height = fitting[0] if fitting else _CARD_HEIGHTS[-1]
    heights = {seat: height if fitting or seat in (near, opened) else 1 for seat in playing}
    spare = room - sum(heights.values()) - hand_height
    effect_rows = min(spare, _MOST_EFFECT_ROWS)

    y = (spare - effect_rows) // 2

    def take(rows: int) -> Area:
        nonlocal y
        y += rows
        return area.part(0, y - rows, None, rows)

    status, fields = {}, {}
    for seat in far:
        status[seat], fields[seat] = take(1), take(heights.get(seat, 0))
    effects = take(effect_rows)
    fields[near], status[near] = take(heights.get(near, 0)), take(1)
    return Layout(status, fields, effects, take(hand_height), take(_DETAIL_ROWS))
