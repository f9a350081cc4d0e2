"""Runs suites so that one which fails or hangs loses no other's figures.

A suite has one or two parts. Its `run` has the machine to itself. Its `untimed` gives the figures
that a busy machine does not change, so those of all the suites are worked out side by side, last.
"""

import os
import signal
import tempfile
import time
import traceback
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field
from multiprocessing import get_context

from tests.support.assist import guide_at_home
from tools.benchmarks.figure import Figure, table

MOST_SECONDS, GRACE = 480, 30


@dataclass
class Result:
    part: str
    figures: list[Figure] = field(default_factory=list)
    failure: str = ""
    seconds: float = 0

    @property
    def rows(self):
        failed = (f"**`{self.part}` failed**", "", "", "", "")
        return [figure.cells for figure in self.figures] + [failed] * bool(self.failure)

    def __str__(self):
        title = f"{self.part} ({self.seconds:.0f} s)\n"
        return "\n".join([title, *table(self.rows), self.failure])


def run_suites(suites):
    """Yields a result for each part."""
    yield from (_run(suite.run) for suite in suites if hasattr(suite, "run"))
    untimed = [suite.untimed for suite in suites if hasattr(suite, "untimed")]
    # More than there are cores, since some of them mostly wait.
    with ProcessPoolExecutor(2 * os.cpu_count(), get_context("spawn")) as pool:
        parts = {pool.submit(_run, part): part for part in untimed}
        for done in as_completed(parts):
            error = done.exception()
            yield Result(_name_of(parts[done]), failure=repr(error)) if error else done.result()


def _run(part):
    result, began = Result(_name_of(part)), time.perf_counter()
    signal.signal(signal.SIGALRM, _give_up)
    # It rings again, in case the tidying hangs too.
    signal.setitimer(signal.ITIMER_REAL, MOST_SECONDS, GRACE)
    try:
        with tempfile.TemporaryDirectory() as home:
            os.environ["CARDGAMES_HOME"] = home
            guide_at_home()
            for figure in part():
                result.figures.append(figure)
    except (Exception, SystemExit):
        result.failure = traceback.format_exc()
    signal.setitimer(signal.ITIMER_REAL, 0)
    result.seconds = time.perf_counter() - began
    return result


def _give_up(*_):
    raise SystemExit(f"It has taken over {MOST_SECONDS} s.")


def _name_of(part):
    """`kata` or `kata.untimed`."""
    return f"{part.__module__.rpartition('.')[2]}.{part.__name__}".removesuffix(".run")
