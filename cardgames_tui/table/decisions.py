"""The record of what was decided in a match, from which any of its positions follows."""

from typing import Literal, NamedTuple

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.real_time import Millis, Press
from cardgames_tui.engine.seats import Seat

Kind = Literal["deal", "timed deal", "move", "undo", "resign", "clock", "wait", "tap"]


class Decision(NamedTuple):
    """One entry. The record only ever grows: an undo is an entry too.

    It opens with a deal, unless the match was begun by a release that kept no such record.
    The last three kinds belong to races: an untimed match is given a `clock`, the race's time
    runs on `until` some reading, and a person's key makes a `tap`.
    """

    kind: Kind
    seat: Seat | None = None
    move: Move | None = None
    press: Press | None = None
    until: Millis | None = None
