"""The base of every game's view."""

from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.value import Value


class SeatView(Value):
    seat: Eyes

    @property
    def me(self) -> Seat:
        assert self.seat is not None, "a spectator has no seat"
        return self.seat
