"""Calls back somebody who is in another window: the bell, and the terminal's title."""

from collections.abc import Callable

from cardgames_tui.engine.text import printable
from cardgames_tui.link.messages import Update

BELL = "\a"


class Attention:
    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._title = self._place = self._elsewhere = ""
        self._needed = False

    def at_rest(self, place: str) -> None:
        self._needed = False
        self._set_place(place)

    def wanted_elsewhere(self, how: str) -> None:
        if how != self._elsewhere:
            self._elsewhere = how
            self._set_place(self._place)

    def ring(self) -> None:
        self._write(BELL)

    def follow(self, game: str, update: Update, *, ring: bool) -> None:
        """Rings when the table turns to this screen, not at each decision of one turn."""
        clock = update.clock
        racing = clock and (
            not clock.paused or not update.views.keys().isdisjoint(clock.waiting_for)
        )
        if not update.asks and not racing:
            self.at_rest(game)
            return
        if ring and not self._needed:
            self.ring()
        self._needed = True
        self._set_place(f"{'Your turn' if update.asks else 'Play now'}: {game}")

    def _set_place(self, place: str) -> None:
        self._place = place
        # A narrow tab shows only the start, which is for whatever is most pressing.
        parts = (place, self._elsewhere) if self._needed else (self._elsewhere, place)
        title = " - ".join(filter(None, (*parts, "cardgames")))
        if title != self._title:
            self._title = title
            self._write(f"\x1b]2;{printable(title)}\x1b\\")
