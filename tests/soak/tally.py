"""What a part did, and what went wrong."""

import traceback
from collections import Counter
from contextlib import contextmanager


class Tally:
    """Unless `keep_going`, the first fault is raised."""

    def __init__(self, keep_going=False):
        self.counts, self.faults = Counter(), Counter()
        self._keep_going = keep_going

    @contextmanager
    def trial(self, name):
        """Faults from one line of code are printed once, and counted."""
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
            self.faults[kind] += 1
