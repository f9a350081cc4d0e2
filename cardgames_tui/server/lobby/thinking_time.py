"""Each account's share of the pool for its jobs. Bots at tables are not counted."""

import asyncio
import math
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from cardgames_tui.engine.text import counted
from cardgames_tui.library.jobs import Jobs, Worker
from cardgames_tui.roster.process import seconds_waited
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.limits import Allowances, Refusal


class ThinkingTime:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._left = Allowances(limits.THINKING)
        self._jobs: dict[str, Jobs] = {}
        # Jobs take turns, so the pool always has a process free for the bots.
        self._turn = asyncio.Lock()

    def jobs_of(self, account: str) -> Jobs:
        return self._jobs.setdefault(account, Jobs(partial(self.work, account)))

    def seconds_left(self, account: str) -> float:
        return max(0, self._left[account].left)

    def stop(self, account: str) -> None:
        if jobs := self._jobs.pop(account, None):
            jobs.stop()

    def tidy(self) -> None:
        self._left.tidy()

    async def work(self, account: str, piece: Callable[[], Any]) -> Any:
        if (left := self._left[account].left) < limits.LEAST_THINKING:
            wait = math.ceil((limits.LEAST_THINKING - left) / limits.THINKING.per_second / 60)
            raise Refusal(
                f"You have used your {limits.THINKING.burst / 60:g} minutes an hour of this"
                f" server's thinking. Try again in {counted(wait, 'minute')}."
            )
        await self._turn.acquire()
        # A piece cannot be called back from its process, so it is paid for even if its job stops.
        working = asyncio.ensure_future(self._worker(partial(_timed, piece)))
        working.add_done_callback(partial(self._charge, account))
        return (await asyncio.shield(working))[0]

    def _charge(self, account: str, working: asyncio.Future[tuple[Any, float]]) -> None:
        self._turn.release()
        failed = working.cancelled() or working.exception() is not None
        self._left[account].charge(limits.LEAST_THINKING if failed else working.result()[1])


def _timed(piece: Callable[[], Any]) -> tuple[Any, float]:
    began = time.thread_time() + seconds_waited()
    return piece(), time.thread_time() + seconds_waited() - began
