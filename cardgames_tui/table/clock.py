"""Drives a table's race from a real clock, and stops and starts it."""

import asyncio
import os
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Protocol

from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.real_time import Millis, Press
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.link.messages import ClockReading, Tap
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.policy import Policy
from cardgames_tui.table.race import Levels, Race, racer

RESUME_COUNTDOWN: Millis = 3000
LONGEST_LAG: Millis = 1500
"""Any later than this, the program was suspended: it pauses, and bots get no free plays."""
LONGEST_DELAY: Millis = 300
"""The most that a false lag, or a false time on a tap, can be worth at a hosted table."""


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Timer(Protocol):
    """The part of an event loop that a clock needs. Both speak in seconds."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...


class TableClock:
    """It is idle unless a race is on. `changed` must publish, and publishing must call `sync`."""

    def __init__(self, live_match: LiveMatch, policy: Policy, changed: Callable[[], None]) -> None:
        self.timer: Timer | None = None
        """None is the running event loop."""
        self.lags: Mapping[Seat, Millis] = {}
        """Each racer's round trip. Taps are delayed so that all are as slow as the slowest."""
        self._policy, self._changed = policy, changed
        self._held = ""
        self._alarm: Alarm | None = None
        self.follow(live_match)

    def follow(self, live_match: LiveMatch) -> None:
        """Time this match from now on. A race that was saved part of the way opens paused."""
        self._live_match, self._referee = live_match, live_match.referee
        self._race = Race(live_match.referee)
        self._paused = live_match.resumed and self._referee.now is not None
        self._zero: Millis | None = None
        """The timer's reading at the race's time 0; None while the clock is stopped."""
        self._ready: set[Seat] = set()
        self._delayed: defaultdict[Seat, deque[Tap]] = defaultdict(deque)
        self._paused_taps: dict[Seat, Tap] = {}

    @property
    def racers(self) -> list[Seat]:
        """The people in the race, if one is on."""
        seats = () if self._referee.now is None else self._referee.in_play
        return [seat for seat in seats if not self._live_match.players[seat].bot]

    @property
    def waiting_for(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.racers if self._ready and seat not in self._ready)

    def open_paused(self) -> None:
        """This match's race will wait for a Resume. Call it before the race is published."""
        self._paused = True

    def sync(self) -> None:
        """Start with a race, stop after it, and set the alarm for whatever is due next."""
        self._cancel_alarm()
        if self._referee.now is None:
            return
        must_meet = self._zero is None and self._policy.hosted and len(self.racers) > 1
        self._paused |= must_meet or bool(self._held)
        if self._paused:
            return
        if self._zero is None:
            self._zero = self._real() - self._referee.now
        self._race.look(self._levels())
        wait = max(0, self._race.next_due() - self._race_time())
        self._alarm = self._timer().call_later(wait / 1000, self._ring)

    def stop(self) -> None:
        self._cancel_alarm()
        self._delayed.clear()

    def reading(self) -> ClockReading | None:
        now = self._referee.now
        if now is None:
            return None
        ahead = 0 if self._zero is None else self._race_time() - now
        return ClockReading(
            now + max(0, ahead),
            self._paused,
            max(0, -ahead),
            self._held,
            self._networked,
            self.waiting_for,
        )

    def tap(self, tap: Tap) -> None:
        if self._policy.hosted:
            # A hosted screen runs on this machine, so its clock is ours.
            now = self._real()
            tap = replace(tap, at=max(now - LONGEST_DELAY, min(tap.at, now)))
        lead = max(self.lags.values(), default=0) - self.lags.get(tap.seat, 0)
        self._delayed[tap.seat].append(tap)
        if lead:
            delay = min(lead, LONGEST_DELAY) / 1000
            self._timer().call_later(delay, partial(self._land, tap.seat))
        else:
            self._land(tap.seat)

    def pause(self, seats: Collection[Seat]) -> None:
        self.catch_up()
        if self._referee.now is not None and not self._paused:
            self._halt()
            self._changed()
        elif not self._ready.isdisjoint(seats):
            self._ready.difference_update(seats)
            self._changed()

    def resume(self, seats: Collection[Seat]) -> None:
        """These seats are ready."""
        if self._referee.now is None or not self._paused:
            return
        if self._held:
            raise IllegalMove(self._held)
        self._ready.update(seats)
        if self.waiting_for:
            self._changed()
            return
        self._paused = False
        self._ready.clear()
        wait = max(0, RESUME_COUNTDOWN - self._referee.real_time.lead_in(self._referee.state))
        self._zero = self._real() + wait - self._referee.now
        self._changed()

    def hold(self, reason: str) -> None:
        """Pause this race and any later one, and refuse to resume, with this sentence.

        An empty one ends the hold. The race stays paused until the racers resume it.
        """
        if reason == self._held:
            return
        self.catch_up()
        self._held = reason
        if self._referee.now is not None:
            self._halt()
            self._changed()

    def catch_up(self) -> bool:
        """Bring the race up to the present, and say whether it is running."""
        if self._referee.now is None or self._zero is None:
            return False
        now = self._race_time()
        if now < self._referee.now:
            return False
        if now > self._race.next_due() + LONGEST_LAG:
            self._halt()
            self._changed()
            return False
        if self._race.run_until(now, self._levels()):
            self._changed()
        else:
            self.sync()
        return self._referee.now is not None and not self._paused

    def _land(self, seat: Seat) -> None:
        """The oldest, so that a seat's taps keep their order when its delay changes."""
        if not self._delayed[seat]:
            return
        tap, referee = self._delayed[seat].popleft(), self._referee
        if not self.catch_up():
            # Only the last key of a pause can still be down, so no other is recorded.
            self._paused_taps[tap.seat] = tap
            return
        if last := self._paused_taps.pop(tap.seat, None):
            referee.tap(last.seat, last.move, Press(last.at, self._networked, paused=True))
        if referee.tap(tap.seat, tap.move, Press(tap.at, self._networked)):
            self._changed()

    def _cancel_alarm(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None

    @property
    def _networked(self) -> bool:
        return self._policy.hosted or bool(os.environ.get("SSH_CONNECTION"))

    def _ring(self) -> None:
        # An event loop may ring a moment early, even before a resumed race has restarted.
        if not self.catch_up():
            self.sync()

    def _halt(self) -> None:
        self._paused, self._zero = True, None
        self._ready.clear()
        self._race.look_away()

    def _levels(self) -> Levels:
        match = self._live_match
        return [player.bot and racer(match.referee.entrant(player.bot)) for player in match.players]

    def _timer(self) -> Timer:
        return self.timer or asyncio.get_running_loop()

    def _real(self) -> Millis:
        return round(self._timer().time() * 1000)

    def _race_time(self) -> Millis:
        assert self._zero is not None
        return self._real() - self._zero
