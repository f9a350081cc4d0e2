"""The base of every game's view."""

from dataclasses import dataclass

from cardgames_tui.engine.seats import Eyes, Seat


@dataclass(frozen=True, slots=True)
class SeatView:
    """Subclasses are frozen dataclasses of plain values."""

    seat: Eyes

    @property
    def me(self) -> Seat:
        assert self.seat is not None, "a spectator has no seat"
        return self.seat
