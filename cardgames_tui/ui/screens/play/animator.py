"""Plays steps one after another, each for its own time."""

from collections.abc import Callable, Sequence

from cardgames_tui.ui.playback import Shot

FRAME_SECONDS = 1 / 30
LOG_APPEARS_AT = 0.5
"""How far into a step its line joins the log."""


def until_next_frame(now: float) -> float:
    """Frames keep to a beat, so that the time spent on one does not delay the next."""
    return FRAME_SECONDS * 1.25 - (now + FRAME_SECONDS / 4) % FRAME_SECONDS


class Animator:
    """It only replays events: the state is already final and saved."""

    def __init__(
        self,
        next_shot: Callable[[], Shot | None],
        seconds_for: Callable[[Shot], float],
        clock: Callable[[], float],
    ) -> None:
        self._next_shot, self._seconds_for, self._clock = next_shot, seconds_for, clock
        self.shot: Shot | None = None
        self.progress = 1.0
        self._began = self._seconds = 0.0

    def advance(self) -> None:
        """Bring `shot` and `progress` up to the present."""
        now = self._clock()
        if self.shot is not None and now < self._began + self._seconds:
            self.progress = (now - self._began) / self._seconds
            return
        while shot := self._next_shot():
            if seconds := self._seconds_for(shot):
                self.shot, self.progress, self._began, self._seconds = shot, 0.0, now, seconds
                return
        self.shot, self.progress = None, 1.0

    def log_so_far(self, log: Sequence[str]) -> Sequence[str]:
        if (shot := self.shot) is None:
            return log
        return log[: shot.log_after if self.progress >= LOG_APPEARS_AT else shot.log_before]

    def skip(self) -> list[Shot]:
        """Returns the steps that it cut short or passed over."""
        shots = [*([self.shot] if self.shot else []), *iter(self._next_shot, None)]
        self.shot, self.progress = None, 1.0
        return [shot for shot in shots if self._seconds_for(shot)]
