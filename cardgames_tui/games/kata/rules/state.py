from dataclasses import dataclass, field

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kata.rules.cards import FACE_UP, Card
from cardgames_tui.games.kata.rules.moves import Direction, Play
from cardgames_tui.games.kata.rules.view import Laid, Phase, Verdict
from cardgames_tui.games.kata.rules.zones import PLAYS, Zone


@dataclass(frozen=True, slots=True)
class Keystroke:
    play: Play
    at: Millis
    """By the keyboard's clock, not the fight's."""


@dataclass(slots=True)
class Fighter:
    seat: Seat
    deck: list[Card]
    """Drawn from the end."""
    dealt: int
    slots: list[Card | None] = field(default_factory=lambda: [None] * FACE_UP)
    chosen_slot: int | None = None
    waiting: bool = False
    stunned_until: Millis = 0
    last_legal: list[Millis | None] = field(default_factory=lambda: [None] * len(PLAYS))
    """For each of PLAYS, the latest time that it was legal as the table changed."""
    last_key: Keystroke | None = None
    last_bare_play: Millis | None = None
    """When a key last played a card with the deck empty, by the keyboard's clock."""

    @property
    def left(self) -> int:
        return len(self.deck) + FACE_UP - self.slots.count(None)

    def copy(self) -> "Fighter":
        return replace(
            self, deck=self.deck.copy(), slots=self.slots.copy(), last_legal=self.last_legal.copy()
        )


@dataclass(slots=True)
class FightState:
    fighters: list[Fighter]
    zones: list[Zone] = field(default_factory=lambda: [Zone(), Zone()])
    played: list[Card] = field(default_factory=list)
    """Every card on either zone."""
    timed: bool = False
    now: Millis = 0
    flip_at: Millis | None = None
    last_play: Millis = 0
    verdict: Verdict | None = None

    def fighter(self, seat: Seat) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.seat == seat:
                return fighter
        return None

    def copy(self) -> "FightState":
        fighters = [fighter.copy() for fighter in self.fighters]
        return replace(self, fighters=fighters, zones=self.zones.copy(), played=self.played.copy())


@dataclass(slots=True)
class Stack:
    """A fighter's deck for the carry-over, while their hand goes into it."""

    seat: Seat
    cards: list[Card]
    """From the top."""
    placed: list[bool]
    kept: int
    ready: bool = False

    def copy(self) -> "Stack":
        return replace(self, cards=self.cards.copy(), placed=self.placed.copy())


@dataclass(slots=True)
class BasicState:
    hands: list[list[Card]]
    pile: list[Card]
    """Drawn from the end."""
    discards: list[Card]
    field: list[Laid]
    passed: list[Seat]
    """Who has passed since the last card was played."""
    out: list[Seat]
    resigned: list[Seat]
    stacks: list[Stack]
    phase: Phase = "play"
    turns: int = 0
    dealer: Seat = 0
    turn: Seat = 0
    direction: Direction = 1
    master_asked: bool = False
    timed: bool = False
    fight: FightState | None = None

    @property
    def in_play(self) -> list[Seat]:
        seats, gone = range(len(self.hands)), self.out + self.resigned
        return [seat for seat in seats if seat not in gone] if gone else list(seats)

    def copy(self) -> "BasicState":
        return replace(
            self,
            hands=[hand.copy() for hand in self.hands],
            pile=self.pile.copy(),
            discards=self.discards.copy(),
            field=self.field.copy(),
            passed=self.passed.copy(),
            out=self.out.copy(),
            resigned=self.resigned.copy(),
            stacks=[stack.copy() for stack in self.stacks],
            fight=self.fight and self.fight.copy(),
        )
