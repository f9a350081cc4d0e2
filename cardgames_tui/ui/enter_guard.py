"""Tells a pressed Enter from a held one. Terminals send no key releases, so only timing can."""

from enum import Enum, auto

REPEAT_SECONDS = 0.15
FIRST_REPEAT_SECONDS = 0.7
WAIT_SECONDS = 0.1
"""Longer than the gap between two repeats."""


class Verdict(Enum):
    PRESSED = auto()
    REPEAT = auto()
    DOUBTFUL = auto()
    """It may be the first repeat of a held key. If so, a second follows within WAIT_SECONDS."""


class EnterGuard:
    def __init__(self) -> None:
        self._last_enter = float("-inf")
        self._other_key_since = False

    def other_key(self) -> None:
        """Any other key ends a hold."""
        self._other_key_since = True

    def enter(self, now: float) -> Verdict:
        gap, interrupted = now - self._last_enter, self._other_key_since
        self._last_enter, self._other_key_since = now, False
        if gap < REPEAT_SECONDS:
            return Verdict.REPEAT
        return Verdict.PRESSED if interrupted or gap > FIRST_REPEAT_SECONDS else Verdict.DOUBTFUL
