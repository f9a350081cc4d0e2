"""Times the way to a racer's terminal and back, and notices when it falls silent."""

from collections import deque
from collections.abc import Callable
from statistics import median_low
from typing import Protocol

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.server.lobby import limits
from cardgames_tui.table.clock import Alarm, Timer

BEAT_SECONDS = 0.25
SILENT_BEATS = 5
"""Counted in beats and not in seconds, so that a stall of the hub's is nobody's silence."""
SAMPLES = 9


class Carrier(Protocol):
    """The network under a screen. A terminal that answers no questions is heard only here."""

    @property
    def received(self) -> int: ...

    def expect_every(self, seconds: float | None) -> None:
        """Make the far end send something this often. None is the usual pace."""


class Heartbeat:
    def __init__(self, timer: Timer, ping: Callable[[], None], carrier: Carrier | None) -> None:
        self._timer, self._ping, self._carrier = timer, ping, carrier
        self._alarm: Alarm | None = None
        self._samples = deque[Millis](maxlen=SAMPLES)
        self._asked_at: float | None = None
        self._unanswered = self._quiet = self._received = 0

    @property
    def lag(self) -> Millis:
        """The round trip."""
        return median_low(self._samples or [0])

    @property
    def is_silent(self) -> bool:
        return max(self._unanswered, self._quiet) >= SILENT_BEATS

    @property
    def is_lost(self) -> bool:
        return self._unanswered * BEAT_SECONDS >= limits.SILENT_SECONDS

    def start(self, on_beat: Callable[[], None]) -> None:
        if self._alarm is None:
            self._on_beat = on_beat
            self._alarm = self._timer.call_later(BEAT_SECONDS, self._beat)
            if self._carrier is not None:
                self._carrier.expect_every(BEAT_SECONDS)

    def stop(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = self._asked_at = None
            self._unanswered = self._quiet = 0
            if self._carrier is not None:
                self._carrier.expect_every(None)

    def answered(self) -> None:
        if self._asked_at is not None:
            self._samples.append(round((self._timer.time() - self._asked_at) * 1000))
        self._asked_at, self._unanswered = None, 0

    def _beat(self) -> None:
        self._alarm = self._timer.call_later(BEAT_SECONDS, self._beat)
        self._unanswered += self._asked_at is not None
        if self._carrier is not None:
            self._quiet = self._quiet + 1 if self._carrier.received == self._received else 0
            self._received = self._carrier.received
        # One question is out at a time, but an answer can be lost among dropped keys.
        if self._unanswered % (SILENT_BEATS - 1) == 0:
            self._asked_at = self._timer.time()
            self._ping()
        self._on_beat()
