"""A draft as one seat sees it."""

from dataclasses import dataclass

from cardgames_tui.drafting.order import Kind, Stage
from cardgames_tui.engine.seats import Seat

CALL = "Game night: your packs are open."
"""A server's notice to a drafter."""


@dataclass(frozen=True, slots=True)
class DraftSeat:
    """What everybody may know."""

    name: str
    taken: int
    stage: Stage


@dataclass(frozen=True, slots=True)
class DraftView:
    kind: Kind
    seats: tuple[DraftSeat, ...]
    own: tuple[Seat, ...]
    """Those that are played from this keyboard."""
    seat: Seat | None = None
    """Whose secrets follow."""
    pack: tuple[str, ...] = ()
    picks: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    seconds: int | None = None
    """On a server, until a bot acts for this seat."""

    @property
    def stage(self) -> Stage:
        return "waiting" if self.seat is None else self.seats[self.seat].stage

    @property
    def is_over(self) -> bool:
        return all(seat.stage == "ready" for seat in self.seats)
