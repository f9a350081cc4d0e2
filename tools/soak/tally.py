"""What a part did, and what went wrong."""

import signal
import traceback
from collections import Counter, defaultdict
from contextlib import contextmanager

MOST_CPU_SECONDS = 120
"""A trial that takes longer is taken to be stuck in a loop."""


def _stuck(number, frame):
    raise TimeoutError("the trial is stuck")


class Tally:
    """Unless `keep_going`, the first fault is raised."""

    def __init__(self, keep_going=False):
        self.counts, self.faults = Counter(), defaultdict(list)
        self._keep_going = keep_going

    @contextmanager
    def trial(self, name):
        """Faults from one line of code are printed once, and their trials listed."""
        signal.signal(signal.SIGVTALRM, _stuck)
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_CPU_SECONDS)
        try:
            yield
        except Exception as error:
            error.add_note(f"In {name}")
            if not self._keep_going:
                raise
            place = traceback.extract_tb(error.__traceback__)[-1]
            kind = f"{type(error).__name__} at {place.filename}:{place.lineno}"
            if kind not in self.faults:
                traceback.print_exc()
            self.faults[kind].append(str(name))
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
