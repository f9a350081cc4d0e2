"""A visitor's tables, besides the one that they are at."""

import math
from collections.abc import Callable
from typing import get_args

from cardgames_tui.link.hosted.lobby import Agenda, MyTable, Need


class OwnAgenda:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.tables: list[MyTable] = []
        """Those that want the visitor come first, and of them the one with the least time."""
        self._clock, self._since = clock, 0.0

    @property
    def wanting(self) -> list[MyTable]:
        return [mine for mine in self.tables if mine.need]

    def seconds_left(self, mine: MyTable) -> int | None:
        if mine.seconds_left is None:
            return None
        return max(0, math.ceil(mine.seconds_left - (self._clock() - self._since)))

    def take(self, agenda: Agenda) -> Agenda:
        """Returns the tables that have only now come to want the visitor."""
        known = {(mine.table.id, mine.need) for mine in self.tables}
        self.tables, self._since = sorted(agenda.tables, key=_urgency), self._clock()
        return Agenda(tuple(one for one in self.wanting if (one.table.id, one.need) not in known))


def _urgency(mine: MyTable) -> tuple[int, float]:
    return get_args(Need).index(mine.need), mine.due or math.inf
