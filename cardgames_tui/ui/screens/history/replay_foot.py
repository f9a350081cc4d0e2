"""What a replay puts under the board: a timeline, the log, and the cards that were hidden."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import shortened, width_of, wrapped
from cardgames_tui.ui.canvas.parts.frame import WIDEST, layout_of
from cardgames_tui.ui.canvas.parts.log import log_tail
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.screens.history.reel import Reel

NAME_WIDTH = 12


def paint_foot(
    area: Area,
    reel: Reel,
    viewpoint: str,
    log: Sequence[str],
    names: Names,
    hands: Mapping[Seat, str],
    seek: Callable[[int], None],
) -> None:
    """Where the hands need more rows than there are, the foot grows over the board."""
    layout = layout_of(area)
    width = layout.foot.width
    margin = min(NAME_WIDTH, max((width_of(names[seat]) for seat in hands), default=0)) + 7
    rows = [
        (seat, "" if at else shortened(names[seat], NAME_WIDTH), row)
        for seat, cards in hands.items()
        for at, row in enumerate(wrapped(cards, width - margin))
    ]
    height = max(layout.foot.height, len(rows) + 1) + 1
    foot = area.part(layout.foot.left, layout.keys.top - height, width, height)
    area.middle(WIDEST).part(0, foot.top, None, height).fill("on base")
    _paint_timeline(foot.row(0), reel, viewpoint, seek)
    log_tail(foot.part(0, 1, None, height - len(rows) - 1), log, names)
    for y, (seat, name, row) in enumerate(rows, start=height - len(rows)):
        foot.text(0, y, [(name, f"bold {SEAT_HUES[seat]}"), (" holds" * bool(name), "dim")])
        foot.text(margin, y, row, SEAT_HUES[seat])


def _paint_timeline(row: Area, reel: Reel, viewpoint: str, seek: Callable[[int], None]) -> None:
    left = row.text(0, 0, [("Replay", "bold accent"), (f" · {viewpoint} ", "text")])
    total = str(len(reel.track))
    right = row.right(0, f" {reel.at + 1:>{len(total)}}/{total}", "dim")
    bar = row.part(left, 0, right - left)
    span, last = max(1, bar.width - 1), max(1, len(reel.track) - 1)
    done = span * reel.at // last
    bar.text(0, 0, [("━" * done + "●", "accent"), ("─" * (span - done), "faint")])
    for x in range(bar.width):
        bar.part(x, 0, 1).on_click(partial(seek, x * last // span))
