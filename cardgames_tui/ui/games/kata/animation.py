"""What has just happened in a fight. It is drawn over the true state, and holds nothing up."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeVar

from cardgames_tui.engine.events import Event

FLIGHT_SECONDS = 0.22
SHOUT_SECONDS = 0.7
NOTE_SECONDS = 1.2

Kind = TypeVar("Kind", bound=Event)


class Effects:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._events: deque[tuple[float, Event]] = deque(maxlen=16)

    def add(self, event: Event) -> None:
        self._events.append((self._clock(), event))

    def any_within(self, seconds: float) -> bool:
        return bool(self._events) and self._clock() - self._events[-1][0] < seconds

    def recent(self, kind: type[Kind], seconds: float) -> Iterator[tuple[Kind, float]]:
        """The events of so many seconds, newest first, each with how far through them it is."""
        now = self._clock()
        for began, event in reversed(self._events):
            if now - began >= seconds:
                return
            if isinstance(event, kind):
                yield event, (now - began) / seconds
