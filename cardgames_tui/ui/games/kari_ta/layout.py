"""Where everything goes. Rows and columns go to whatever is on the table, by need."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of

Growth = tuple[tuple[str, int], ...]
"""The parts of the table, and the heights that they grow to in turn while there is room."""

_PREPARING: Growth = (
    *(("hand", 2), ("hand", 3), ("near", 3), ("fields", 3), ("crowd", 4), ("hand", 4)),
    *(("fields", 4), ("hand", 5), ("fields", 5), ("effects", 3), ("hand", 6), ("fields", 6)),
    *(("hand", 7), ("effects", 5), ("fields", 7), ("fields", 8)),
)
_FIGHTING: Growth = (
    *(("near", 3), ("fields", 3), ("crowd", 4), ("fields", 4), ("fields", 5), ("effects", 3)),
    *(("fields", 6), ("effects", 5), ("fields", 7), ("fields", 8), ("hand", 3)),
    *(("hand", 5), ("hand", 7)),
)
"""No card is played from the hand after Preparation, so the hand gives way."""
_SPARE: Growth = (
    *(("empty", 3), ("empty", 5), ("empty", 8)),
    *(("band", 3), ("band", 5), ("hand", 8), ("hand", 9)),
)
_LARGE_PICTURES: Growth = (("fields", 10), ("hand", 10), ("hand", 11), ("fields", 11))
_WIDTH_FOR_LARGE_PICTURES = 134
_DETAIL_ROWS = 2
_ARROW_WIDTH = 3


class Layout(Value):
    status: dict[Seat, Area]
    fields: dict[Seat, Area]
    """That of a player who is out has no height."""
    effects: Area
    hand: Area
    detail: Area
    """Its last two rows are its own. It borrows the rest from the hand, for a long text."""


def lay_out(
    area: Area, units: dict[Seat, int | None], effect_rows: int, *, preparing: bool
) -> Layout:
    """`units` counts each seat's from the top down, with None for a player who is out.

    `effect_rows` is how many rows of cards the effects fill.
    """
    *far, near = units
    kinds = {seat: "near" if seat == near else "far" for seat in units}
    kinds |= {seat: "empty" if count == 0 else "out" for seat, count in units.items() if not count}
    growth = (_PREPARING if preparing else _FIGHTING) + _SPARE
    growth += _LARGE_PICTURES * (area.width >= _WIDTH_FOR_LARGE_PICTURES)
    room = area.height - len(units) - _DETAIL_ROWS
    rows, spare = _heights((*kinds.values(), "band", "hand"), room, growth, effect_rows)
    y = spare // 2

    def take(height: int) -> Area:
        nonlocal y
        y += height
        return area.part(0, y - height, None, height)

    status, fields = {}, {}
    for seat in far:
        status[seat], fields[seat] = take(1), take(rows[kinds[seat]])
    effects = take(rows["band"])
    fields[near], status[near] = take(rows[kinds[near]]), take(1)
    hand = take(rows["hand"])
    detail = area.part(0, y - hand.height, None, hand.height + _DETAIL_ROWS)
    return Layout(status, fields, effects, hand, detail)


@lru_cache(maxsize=64)
def _heights(
    parts: tuple[str, ...], room: int, growth: Growth, effect_rows: int
) -> tuple[dict[str, int], int]:
    """The height of each kind of part, and the rows left over."""
    rows = {"far": 2, "near": 2, "empty": 1, "out": 0, "band": 2 if effect_rows else 1, "hand": 1}
    groups = {"fields": ["near", "far"], "effects": ["band"] * bool(effect_rows)}
    groups["crowd"] = ["band"] * (effect_rows > 1)
    for name, height in growth:
        grown = rows | {part: max(rows[part], height) for part in groups.get(name, [name])}
        rows = grown if sum(grown[part] for part in parts) <= room else rows
    return rows, room - sum(rows[part] for part in parts)


def narrowest(names: Sequence[str], row: Area, least: int) -> list[int]:
    """Widths that keep the names whole: on one line, or for the longest on two if need be."""
    widths = [max(least, width_of(name) + 2) for name in names]
    for at in sorted(range(len(names)), key=lambda at: -widths[at]):
        if sum(widths) > row.width and row.height > 2:
            words = names[at].split(" ")
            halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
            widths[at] = max(least, 2 + min(max(map(width_of, two)) for two in halves))
    return widths


def widest(row: Area) -> int:
    """A low card needs more width for the same words."""
    return 30 if row.height > 6 else 36 if row.height > 4 else 46


def spread(row: Area, least: Sequence[int], most: int, focus: int = 0) -> dict[int, Area]:
    """By index, places as even and as wide as can be, in the middle of the row.

    If they do not all fit, those around the focus do, and arrows count the rest.
    """
    shown = _around(focus, least, row.width)
    if len(shown) < len(least):
        before, after, y = shown.start, len(least) - shown.stop, (row.height - 1) // 2
        row.text(0, y, f"◀{before}" * bool(before), "accent")
        row.right(y, f"{after}▶" * bool(after), "accent")
        row, least = row.inset(_ARROW_WIDTH), least[shown.start : shown.stop]
    gap = sum(max(width, 19) + 1 for width in least) <= row.width + 1
    room = row.width - gap * (len(least) - 1)
    most = min(most, room // len(least))
    while most and sum(max(width, most) for width in least) > room:
        most -= 1
    pitches = [max(width, most) + gap for width in least]
    lefts = accumulate(pitches, initial=max(0, row.width - sum(pitches) + gap) // 2)
    places = zip(shown, lefts, pitches, strict=False)
    return {at: row.part(left, 0, pitch - gap) for at, left, pitch in places}


def _around(focus: int, widths: Sequence[int], room: int) -> range:
    if sum(widths) <= room:
        return range(len(widths))
    first, end, room = focus, focus + 1, room - 2 * _ARROW_WIDTH
    while first and sum(widths[first - 1 : end]) <= room:
        first -= 1
    while end < len(widths) and sum(widths[first : end + 1]) <= room:
        end += 1
    return range(first, end)
