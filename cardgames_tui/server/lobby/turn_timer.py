"""Gives each decision a time limit."""

import asyncio
from collections.abc import Callable, Mapping

from cardgames_tui.engine.seats import Seat


class TurnTimer:
    def __init__(self, seconds: int, run_out: Callable[[Seat], None]) -> None:
        self._seconds, self._run_out = seconds, run_out
        self._running: dict[tuple[Seat, int], asyncio.TimerHandle] = {}

    def follow(self, prompts: Mapping[Seat, int]) -> None:
        """Time these prompts, given by number, and no others. One already timed runs on."""
        wanted = set(prompts.items()) if self._seconds else set()
        for key in self._running.keys() - wanted:
            self._running.pop(key).cancel()
        for key in wanted - self._running.keys():
            loop = asyncio.get_running_loop()
            self._running[key] = loop.call_later(self._seconds, self._run_out, key[0])

    def seconds_left(self) -> dict[Seat, float]:
        now = asyncio.get_running_loop().time()
        return {seat: max(0.0, one.when() - now) for (seat, _), one in self._running.items()}
