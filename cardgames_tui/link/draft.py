"""A draft as one seat sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.drafting.order import Kind, Stage
from cardgames_tui.engine.seats import Seat

if TYPE_CHECKING:
    from cardgames_tui.decks.pool import PricedCard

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


class RunsDrafts(Protocol):
    """A draft has its competition's number, and a seat is one of the asker's own entrants."""

    def draft(self, number: int, seat: Seat | None) -> DraftView:
        """With no seat, only what is public."""

    def draft_cards(self, number: int) -> Sequence["PricedCard"]:
        """The whole pool, as it was when the packs were dealt."""

    def pick(self, number: int, seat: Seat, taken: int, card: str) -> DraftView:
        """`taken` counts the picks so far, so that a late one is not made from the next pack."""

    def build(self, number: int, seat: Seat, deck: Sequence[str], hand_in: bool) -> DraftView:
        """Each copy by name. Once all are handed in, the tournament's games are due."""

    def keep_drafted_deck(self, number: int, seat: Seat) -> StoredDeck:
        """Saves the one that was handed in among the decks."""
