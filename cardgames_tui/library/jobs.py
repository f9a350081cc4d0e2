"""Runs one account's job a piece at a time, away from the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from itertools import count
from typing import Any, TypeVar

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.link.jobs import Job, JobReport

MOST_REPORTED = 200
Result = TypeVar("Result")
Worker = Callable[[Callable[[], Any]], Awaitable[Any]]
"""Calls a function somewhere else: in a thread at home, in another process on a server."""


class Jobs:
    def __init__(self, worker: Worker = asyncio.to_thread) -> None:
        self._worker, self._numbers = worker, count(1)
        self._running: _Running | None = None

    def begin(
        self,
        pieces: Sequence[Callable[[], Result]],
        then: Callable[[list[Result]], object] | None = None,
        each: Callable[[int, Result], object] | None = None,
    ) -> Job:
        """Each piece can be pickled, and takes a second or so at most.

        `then` is called on this loop with all the results, before the last is reported.
        `each` is called with a piece's index and result, before that is reported.
        """
        self.stop()
        self._running = _Running(next(self._numbers), pieces, self._worker, then, each)
        return Job(self._running.number, len(pieces))

    def poll(self, number: int, skip: int) -> JobReport:
        from cardgames_tui.engine.codec import encode

        job = self._running
        if job is None or job.number != number or skip < 0:
            return JobReport((), "That work has been stopped.")
        ready = job.results[skip : skip + MOST_REPORTED]
        is_all = skip + len(ready) >= len(job.results)
        return JobReport([encode(result) for result in ready], job.error if is_all else "")

    def stop(self, number: int | None = None) -> None:
        """With None, whichever is running."""
        if self._running is not None and number in (None, self._running.number):
            self._running.task.cancel()
            self._running = None


class _Running:
    def __init__(
        self,
        number: int,
        pieces: Sequence[Callable[[], Any]],
        worker: Worker,
        then: Callable[[list[Any]], object] | None,
        each: Callable[[int, Any], object] | None,
    ) -> None:
        self.number, self.error = number, ""
        self.results: list[Any] = []
        self.task = asyncio.create_task(self._run(pieces, worker, then, each))

    async def _run(
        self,
        pieces: Sequence[Callable[[], Any]],
        worker: Worker,
        then: Callable[[list[Any]], object] | None,
        each: Callable[[int, Any], object] | None,
    ) -> None:
        try:
            for at, piece in enumerate(pieces):
                result = await worker(piece)
                if each is not None:
                    each(at, result)
                self.results.append(result)
            if then is not None:
                then(self.results)
        except CardGamesError as error:
            self.error = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A job failed.")
            self.error = "That could not be worked out, because of a fault in the program."
