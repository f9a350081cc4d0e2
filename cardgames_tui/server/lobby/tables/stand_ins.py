"""When a bot may take the seat of somebody who is away: never before their time or their grace."""

import asyncio
from collections.abc import Callable, Collection

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.hosted import pace
from cardgames_tui.server.lobby.tables.seating import Seating


class StandIns:
    def __init__(self, seating: Seating, grace_ended: Callable[[], None]) -> None:
        self._seating, self._grace_ended = seating, grace_ended
        self._graces: dict[Seat, asyncio.TimerHandle | None] = {}
        """Of those who are away. None once it has run out."""
        self._wanted: set[Seat] = set()

    def follow(self, away: Collection[Seat]) -> None:
        """Somebody who comes back keeps their seat, whatever was asked meanwhile."""
        self._wanted.intersection_update(away)
        for seat in self._graces.keys() - away:
            if alarm := self._graces.pop(seat):
                alarm.cancel()
        for seat in away - self._graces.keys():
            seconds = pace.grace(self._seating.turn_seconds)
            self._graces[seat] = asyncio.get_running_loop().call_later(seconds, self._end, seat)

    def want(self, seat: Seat) -> float:
        """Says how much longer the seat is its owner's, at most."""
        self._wanted.add(seat)
        alarm = None if self._seating.places[seat].overdue else self._graces[seat]
        return 0 if alarm is None else alarm.when() - asyncio.get_running_loop().time()

    def due(self) -> list[Seat]:
        places = self._seating.places
        return [seat for seat in self._wanted if places[seat].overdue or not self._graces[seat]]

    def _end(self, seat: Seat) -> None:
        self._graces[seat] = None
        self._grace_ended()
