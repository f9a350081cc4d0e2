"""A place in a replay, through one audience's eyes. It knows no clock and no screen."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from cardgames_tui.engine.seats import Eyes
from cardgames_tui.link.replay import Replay, StoredFrame
from cardgames_tui.ui.playback import Shot


class Reel:
    """Reading a frame raises ValueError if it is damaged."""

    def __init__(self, replay: Replay, eyes: Eyes, is_shown: Callable[[Shot], bool]) -> None:
        self._replay, self._is_shown = replay, is_shown
        self.eyes = eyes
        self.at = 0
        """The index of the frame on show. One past the last is the result, if there is one."""
        self._frame = lru_cache(64)(lambda eyes, at: replay.frame(replay.tracks[eyes][at]))

    @property
    def track(self) -> Sequence[StoredFrame]:
        return self._replay.tracks[self.eyes]

    @property
    def last(self) -> int:
        return len(self.track) - (self._replay.ending is None)

    @property
    def at_result(self) -> bool:
        return self.at == len(self.track)

    @property
    def _frame_at(self) -> int:
        return min(self.at, len(self.track) - 1)

    def log(self) -> list[str]:
        return [frame.text for frame in self.track[: self.at + 1] if frame.text]

    def shot(self) -> Shot:
        at = self._frame_at
        frame, before = self._frame(self.eyes, at), self._frame(self.eyes, max(0, at - 1))
        return Shot(frame.event, before.view, frame.view, 0, 0)

    def view_of(self, eyes: Eyes) -> Any:
        """What other eyes saw at this moment."""
        return self._frame(eyes, self._same_moment(eyes)).view

    def look_through(self, eyes: Eyes) -> None:
        at = len(self._replay.tracks[eyes]) if self.at_result else self._same_moment(eyes)
        self.eyes, self.at = eyes, at

    def go_to(self, at: int) -> None:
        self.at = max(0, min(self.last, at))

    def step(self, by: int) -> None:
        """To the next frame that has something to read or to watch."""
        self.go_to(self.at + by)
        while 0 < self.at < self.last and not self._is_stop():
            self.at += by

    def go_to_point(self, point: int) -> None:
        """To the start of that duel, round or turn."""
        points = (frame.point or 0 for frame in self.track)
        self.go_to(next((at for at, own in enumerate(points) if own >= point), self.last))

    def leap(self, by: int) -> None:
        """A duel, round or turn at a time; without their marks, a tenth of the game."""
        point, was = self.track[self._frame_at].point, self.at
        if point is None:
            self.go_to(self.at + by * max(1, self.last // 10))
        elif by > 0:
            self.go_to_point(point + 1)
        else:
            self.go_to_point(point)
            if self.at == was and was:
                self.go_to_point(self.track[was - 1].point or 0)

    def _is_stop(self) -> bool:
        return bool(self.track[self.at].text) or self._is_shown(self.shot())

    def _same_moment(self, eyes: Eyes) -> int:
        step = self.track[self._frame_at].step
        return max(0, bisect_right(self._replay.tracks[eyes], step, key=lambda one: one.step) - 1)
