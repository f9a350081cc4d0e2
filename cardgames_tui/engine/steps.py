"""A controller's only contact with the outside while it resolves a move."""

from collections.abc import Callable
from random import Random

from cardgames_tui.engine.events import Event

Watcher = Callable[[Event], None]


class Steps:
    """Gives luck and takes events.

    Change the state first and emit afterwards: a watcher takes every seat's view at that moment,
    and those views are the frames of the animation.
    """

    __slots__ = ("_luck", "_rng", "_watcher", "events")

    def __init__(self, luck: Callable[[], Random], watcher: Watcher | None = None) -> None:
        self.events: list[Event] = []
        self._luck = luck
        self._rng: Random | None = None
        self._watcher = watcher

    @property
    def rng(self) -> Random:
        """Touch this only to use it: doing so bars undo."""
        if self._rng is None:
            self._rng = self._luck()
        return self._rng

    def emit(self, event: Event) -> None:
        self.events.append(event)
        if self._watcher is not None:
            self._watcher(event)
