"""The event loop of a screen, which goes before the bots that think in its threads.

Python runs one thread at a time. A loop gives up its turn at every poll, dozens of times for one
key, and beside a busy thread it would wait each time to get it back.
"""

import asyncio
from selectors import DefaultSelector, SelectorKey
from threading import Event


class ScreenLoop(asyncio.SelectorEventLoop):
    def __init__(self) -> None:
        self._watch = _Watch()
        super().__init__(self._watch)

    def wait_until_idle(self) -> None:
        """For another thread to call, often."""
        if not self._watch.idle.is_set():
            self._watch.idle.wait()


class _Watch(DefaultSelector):
    def __init__(self) -> None:
        super().__init__()
        self.idle = Event()

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if timeout == 0:
            return super().select(0)
        self.idle.set()
        ready = super().select(timeout)
        self.idle.clear()
        return ready

    def close(self) -> None:
        self.idle.set()
        super().close()
