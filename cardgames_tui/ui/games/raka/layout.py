"""Shares the board's rows between the players, the middle of the table and the hand."""

from collections.abc import Sequence

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.raka.art import PICTURES_FROM

NARROW, WIDEST_PLAIN, WIDE = 78, 100, 116
"""The board stretches from the first width to the second. The third has larger cards."""
ROOMY_MIDDLE, TALLEST_MIDDLE = 5, 7
_WIDE_ROWS = ((10, 10, ROOMY_MIDDLE), (8, 8, ROOMY_MIDDLE), (7, 8, ROOMY_MIDDLE), (7, 7, 1))
_ROWS = (
    (7, 7, ROOMY_MIDDLE),
    (6, 7, ROOMY_MIDDLE),
    (6, 7, 1),
    (6, 6, 1),
    (5, 5, 2),
    (4, 5, 2),
    (4, 4, 1),
)
"""The rows of a card in a zone, a card in the hand, and the middle; the largest first."""


class Layout(Value):
    board: Area
    lines: dict[Seat, Area]
    zones: dict[Seat, Area]
    """Only for the seats that are opened up."""
    middle: Area
    hand: Area
    detail: Area

    @property
    def wide(self) -> bool:
        return self.board.width >= WIDE

    @property
    def panel(self) -> Area | None:
        """The room under the middle's first line, if there is enough for the chain."""
        return self.middle.part(0, 1) if self.middle.height >= ROOMY_MIDDLE else None


def lay_out(area: Area, near: Seat, far: Sequence[Seat], opened: Seat) -> Layout:
    """Of the far seats, all are opened up if they fit, and otherwise only `opened`."""
    wide, room = area.width >= WIDE, area.height - len(far) - 2
    sizes = (*_WIDE_ROWS, *_ROWS) if wide else _ROWS
    fitting = [size for size in sizes if 2 * size[0] + size[1] + size[2] <= room]
    # Seeing everybody's cards is worth more than larger ones.
    for_all = [one for one in fitting if (len(far) + 1) * one[0] + one[1] + one[2] <= room]
    if len(far) > 1 and for_all and for_all[0][0] >= PICTURES_FROM:
        fitting = for_all
    zone, hand, middle = fitting[0] if fitting else sizes[-1]
    spare = room - 2 * zone - hand - middle
    all_open = spare >= zone * (len(far) - 1)
    spare -= zone * (len(far) - 1) * all_open
    grown = max(0, min(spare, (TALLEST_MIDDLE if middle + spare >= ROOMY_MIDDLE else 3) - middle))
    board = area.middle(WIDE if wide else WIDEST_PLAIN, area.height - spare + grown)

    lines, zones, y = {}, {}, 0
    for seat in far:
        lines[seat], y = board.row(y), y + 1
        if all_open or seat == opened:
            zones[seat], y = board.part(0, y, None, zone), y + zone
    centre, y = board.part(0, y, None, middle + grown), y + middle + grown
    zones[near], lines[near] = board.part(0, y, None, zone), board.row(y + zone)
    y += zone + 1
    return Layout(board, lines, zones, centre, board.part(0, y, None, hand), board.row(y + hand))
