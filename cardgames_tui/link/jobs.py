"""Long thought, such as a deck's trial. A library's method begins it, and a screen follows it."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any, Protocol, TypeVar

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import Value

POLL_SECONDS = 0.15
Result = TypeVar("Result")


class Job(Value):
    number: int
    pieces: int
    """How many results it will give."""


class JobReport(Value):
    results: Sequence[Any]
    """As JSON values, in the order of their pieces."""
    error: str = ""
    """Why no more will come after these."""


class RunsJobs(Protocol):
    """An account has one job at a time: beginning another stops the last."""

    def poll_job(self, number: int, skip: int) -> JobReport:
        """The next results that are ready, after the first `skip`. It never waits for one."""

    def stop_job(self, number: int) -> None:
        """It never fails."""


async def follow(library: RunsJobs, job: Job, kind: type[Result]) -> AsyncGenerator[Result, None]:
    """Each result as it comes. Cancelling or closing this stops the job.

    Raises CardGamesError if it cannot be finished, as when a guest's quota runs out.
    """
    # Imported late, since listing a history needs neither.
    import asyncio

    from cardgames_tui.engine.codec import decode

    seen = 0
    try:
        while seen < job.pieces:
            await asyncio.sleep(POLL_SECONDS)
            report = library.poll_job(job.number, seen)
            seen += len(report.results)
            for result in report.results:
                yield decode(kind, result)
            if report.error:
                raise CardGamesError(report.error)
    finally:
        library.stop_job(job.number)
