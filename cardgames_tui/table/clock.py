"""Drives a table's race from a real clock, and stops and starts it."""

import asyncio
import os
from collections.abc import Callable
from typing import Protocol

from cardgames_tui.engine.errors import IllegalMove
from cardgames_tui.engine.real_time import Millis, Press
from cardgames_tui.link.messages import ClockReading, Tap
from cardgames_tui.table.live_match import LiveMatch
from cardgames_tui.table.race import Levels, Race

RESUME_COUNTDOWN: Millis = 3000
LONGEST_LAG: Millis = 1500
"""Any later than this, the program was suspended: it pauses, and bots get no free plays."""


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Timer(Protocol):
    """The part of an event loop that a clock needs. Both speak in seconds."""

    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Alarm: ...


class TableClock:
    """It is idle unless a race is on. `changed` must publish, and publishing must call `sync`."""

    def __init__(
        self, live_match: LiveMatch, changed: Callable[[], None], timer: Timer | None = None
    ) -> None:
        self.timer = timer
        """None is the running event loop."""
        self._changed = changed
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

    def open_paused(self) -> None:
        """This match's race will wait for a Resume. Call it before the race is published."""
        self._paused = True

    def sync(self) -> None:
        """Start with a race, stop after it, and set the alarm for whatever is due next."""
        self.stop()
        if self._referee.now is None:
            return
        self._paused |= bool(self._held)
        if self._paused:
            return
        if self._zero is None:
            self._zero = self._real() - self._referee.now
        self._race.look(self._levels())
        wait = max(0, self._race.next_due() - self._race_time())
        self._alarm = self._timer().call_later(wait / 1000, self._ring)

    def stop(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None

    def reading(self, hosted: bool) -> ClockReading | None:
        now = self._referee.now
        if now is None:
            return None
        ahead = 0 if self._zero is None else self._race_time() - now
        return ClockReading(
            now + max(0, ahead), self._paused, max(0, -ahead), self._held, _networked(hosted)
        )

    def tap(self, tap: Tap, hosted: bool) -> None:
        running = self.catch_up()
        press = Press(tap.at, _networked(hosted), paused=not running)
        if self._referee.tap(tap.seat, tap.move, press):
            self._changed()

    def pause(self) -> None:
        self.catch_up()
        if self._referee.now is not None and not self._paused:
            self._halt()
            self._changed()

    def resume(self) -> None:
        if self._referee.now is None or not self._paused:
            return
        if self._held:
            raise IllegalMove(self._held)
        self._paused = False
        wait = max(0, RESUME_COUNTDOWN - self._referee.real_time.lead_in(self._referee.state))
        self._zero = self._real() + wait - self._referee.now
        self._changed()

    def hold(self, reason: str) -> None:
        """Pause this race and any later one, and refuse to resume, with this sentence.

        An empty one ends the hold. The race stays paused until a player resumes it.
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

    def _ring(self) -> None:
        # An event loop may ring a moment early, even before a resumed race has restarted.
        if not self.catch_up():
            self.sync()

    def _halt(self) -> None:
        self._paused, self._zero = True, None
        self._race.look_away()

    def _levels(self) -> Levels:
        return [player.bot for player in self._live_match.players]

    def _timer(self) -> Timer:
        return self.timer or asyncio.get_running_loop()

    def _real(self) -> Millis:
        return round(self._timer().time() * 1000)

    def _race_time(self) -> Millis:
        assert self._zero is not None
        return self._real() - self._zero


def _networked(hosted: bool) -> bool:
    return hosted or bool(os.environ.get("SSH_CONNECTION"))
