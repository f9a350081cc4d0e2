from collections.abc import Sequence
from typing import Literal

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.engine.view import SeatView
from cardgames_tui.games.kata.rules.cards import Card, Element, element_of
from cardgames_tui.games.kata.rules.moves import Direction, Play
from cardgames_tui.games.kata.rules.zones import Zone, open_plays

Phase = Literal["play", "steer", "call", "stack", "fight", "over"]


class Verdict(Value):
    winner: Seat | None
    """None for a draw."""
    by: Literal["cards", "two_hands", "resignation"] = "cards"


class FighterView(Value):
    seat: Seat
    deck: int
    slots: tuple[Card | None, ...]
    dealt: int
    flip_slot: int | None
    """The face-up card that a countdown would flip, once the deck is empty."""
    waiting: bool
    stunned_until: Millis

    @property
    def left(self) -> int:
        return self.deck + sum(card is not None for card in self.slots)


class FightView(SeatView):
    """Everybody sees the same fight. The first fighter's own zone is the upper one."""

    fighters: tuple[FighterView, ...]
    zones: tuple[Zone, ...]
    timed: bool
    now: Millis
    flip_at: Millis | None
    """When the countdown ends, if there is one."""
    last_play: Millis
    verdict: Verdict | None

    @property
    def opened(self) -> bool:
        """Whether the first cards have been flipped."""
        return self.zones[0].top is not None

    def fighter(self, seat: Eyes) -> FighterView:
        return next(fighter for fighter in self.fighters if fighter.seat == seat)

    def plays(self, fighter: FighterView) -> Sequence[Play]:
        return open_plays(fighter.slots, fighter.seat, self.zones)


class Laid(Value):
    seat: Seat
    card: Card


class StackView(Value):
    """A deck being made ready for the carry-over."""

    seat: Seat
    dealt: int
    kept: int
    ready: bool


class BasicView(SeatView):
    phase: Phase
    turns: int
    dealer: Seat
    turn: Seat
    direction: Direction
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    field: tuple[Laid, ...]
    passed: tuple[Seat, ...]
    pile: int
    discards: tuple[Card, ...]
    out: tuple[Seat, ...]
    """In the order that they went out: the MASTER first."""
    resigned: tuple[Seat, ...]
    master_asked: bool
    stacks: tuple[StackView, ...]
    own_stack: tuple[Card | None, ...]
    """This seat's deck from the top, showing only the cards that it placed."""
    fight: FightView | None

    @property
    def in_play(self) -> list[Seat]:
        return [s for s in range(len(self.hand_sizes)) if s not in self.out + self.resigned]

    @property
    def element(self) -> Element | None:
        return element_of(self.field[0].card) if self.field else None
