"""What can be seen. The public parts are frozen, so the state and every view share them."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.engine.view import SeatView
from cardgames_tui.games.raka.rules.cards import Card

Phase = Literal["warriors", "draw", "preparation", "battle", "discard", "over"]
KNOCKED_OUT = 2
"""The hits that a warrior takes to go down."""


class Support(Value, array_like=True):
    card: Card
    uses: int = 0
    used_in: int = 0
    """The number of the turn in which it was last used."""


class Side(Value, array_like=True):
    """All that the table knows about one player."""

    warrior: Card | None = None
    hits: int = 0
    ascensions: tuple[Card, ...] = ()
    armaments: tuple[Card, ...] = ()
    blocks: tuple[Card, ...] = ()
    """An armor, once for each attack that it has stopped since its owner's turn began."""
    supports: tuple[Support, ...] = ()
    boost: int = 0
    rocks: int = 0
    discards: tuple[Card, ...] = ()
    known: tuple[Card, ...] = ()
    """Seen to go into the hand. Each is still there, or face down in the back row."""
    quiet: bool = False
    """Has said "don't ask again"."""
    resigned: bool = False

    @property
    def standing(self) -> bool:
        """Whether the warrior can be a target."""
        return self.hits < KNOCKED_OUT and not self.resigned

    @property
    def support_cards(self) -> list[Card]:
        return [support.card for support in self.supports]

    def support(self, card: Card) -> Support | None:
        """This card, if it is in the support zone."""
        return next((support for support in self.supports if support.card == card), None)

    def face_up(self) -> list[Card]:
        warrior = [self.warrior] if self.warrior else []
        return [*warrior, *self.support_cards, *self.ascensions, *self.armaments, *self.discards]


def others(sides: Sequence[Side], seat: Seat) -> list[Seat]:
    """Those still playing, in turn order after this seat."""
    return [at for at in _after(seat, len(sides)) if not sides[at].resigned]


@cache
def _after(seat: Seat, seats: int) -> tuple[Seat, ...]:
    return *range(seat + 1, seats), *range(seat)


class Turn(Value, array_like=True):
    seat: Seat = 0
    phase: Phase = "warriors"
    number: int = 0
    round: int = 0
    ascended: bool = False
    played_support: bool = False
    attacks: int = 0


class Link(Value):
    """One play in the chain of an attack."""

    kind: Literal["attack", "boost", "stop", "redirect", "counter"]
    seat: Seat
    card: Card | None = None
    target: Seat | None = None


class Fight(Value):
    """An attack that has not landed yet."""

    attacker: Seat
    target: Seat
    chain: tuple[Link, ...] = ()
    counter: int = 0
    """The hp that a counter-attack adds; 0 for a normal attack."""
    waiting: tuple[Seat, ...] = ()
    """Who has yet to pass since the last card. The first is being asked."""


class RakaView(SeatView):
    turn: Turn
    fight: Fight | None
    sides: tuple[Side, ...]
    hand: tuple[Card, ...]
    back_row: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    back_row_sizes: tuple[int, ...]
    piles: tuple[int, ...]
    """The cards left in the shared deck, or in each seat's own."""

    @property
    def mine(self) -> Side:
        return self.sides[self.me]

    def others(self, seat: Seat) -> list[Seat]:
        return others(self.sides, seat)

    def targets(self, seat: Seat) -> list[Seat]:
        return [at for at in _after(seat, len(self.sides)) if self.sides[at].standing]

    def ready_supports(self, seat: Seat) -> list[Card]:
        """Those that have not been used in this turn."""
        return [one.card for one in self.sides[seat].supports if one.used_in != self.turn.number]

    @property
    def truce(self) -> bool:
        """Somebody has yet to have a first preparation."""
        turn = self.turn
        return turn.round <= 1 and not all(side.resigned for side in self.sides[turn.seat + 1 :])
