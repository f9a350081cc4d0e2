"""Gives each decision a time limit, which is kept with its seat and so outlives a restart."""

import asyncio
import time
from collections.abc import Callable, Mapping

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.hosted import pace
from cardgames_tui.server.lobby.tables.seating import Seating


class TurnTimer:
    def __init__(self, seating: Seating, run_out: Callable[[Seat], None]) -> None:
        self._seating, self._run_out = seating, run_out
        self._running: dict[Seat, tuple[int, asyncio.TimerHandle]] = {}

    def follow(self, prompts: Mapping[Seat, int]) -> bool:
        """Time these prompts, given by number, and no others. Says whether a deadline changed."""
        places = self._seating.places
        before = [place.due for place in places]
        for seat, place in enumerate(places if self._seating.turn_seconds else ()):
            if seat in self._running and self._running[seat][0] != prompts.get(seat):
                self._running.pop(seat)[1].cancel()
                place.due = None
            if seat not in prompts:
                place.due = None
            elif seat not in self._running:
                left = self._time_for(place.due)
                place.due = time.time() + left
                alarm = asyncio.get_running_loop().call_later(left, self._run_out, seat)
                self._running[seat] = prompts[seat], alarm
        return before != [place.due for place in places]

    def stop(self) -> None:
        """The deadlines stay, for the next `follow`."""
        while self._running:
            self._running.popitem()[1][1].cancel()

    def seconds_left(self) -> dict[Seat, float]:
        now = asyncio.get_running_loop().time()
        return {seat: max(0.0, alarm.when() - now) for seat, (_, alarm) in self._running.items()}

    def _time_for(self, due: float | None) -> float:
        """Nobody loses a decision to time in which they could not have made it."""
        limit, shortest = self._seating.turn_seconds, pace.LIMITS[0]
        if due is None:
            return limit
        if (left := due - time.time()) < shortest:
            left = pace.HOUR if self._seating.is_slow else shortest
        return min(left, limit)
