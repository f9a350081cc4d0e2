"""What a controller adds to be played against a clock. Time only ever reaches it as data."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, TypeAlias

from cardgames_tui.engine.controller import State
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import Value

Millis: TypeAlias = int


class Press(Value):
    """How a person's key came in."""

    at: Millis
    """When it was read, on a clock of the keyboard's own: only the gaps mean anything."""
    networked: bool = False
    """It crossed a network, which may have bunched it with other keys."""
    paused: bool = False
    """The clock is stopped. The key must do nothing, but it may still be held down later."""


class RealTime(ABC, Generic[State]):
    """A race: a stretch of a game with no turns.

    While one is on, `to_act` and `legal` say what could be played this instant, which may be
    nothing. People tap, and are given no prompts. A state that never gets `use_clock` is untimed,
    and must keep the contract of any other game.
    """

    @abstractmethod
    def use_clock(self, state: State) -> None:
        """Make a new state a timed one, before the deal."""

    @abstractmethod
    def now(self, state: State) -> Millis | None:
        """How long the race has run; None unless a timed race is on."""

    @abstractmethod
    def deadline(self, state: State) -> Millis:
        """When a race next moves on by itself. There always is such a time, so every race ends."""

    def lead_in(self, state: State) -> Millis:
        """What is left of a race's own opening countdown. Resuming then needs no second one."""
        return 0

    @abstractmethod
    def advance(self, state: State, now: Millis, steps: Steps) -> None:
        """Let a race run on to a time that is not past its deadline."""

    @abstractmethod
    def tap(self, state: State, seat: Seat, move: Move, press: Press, steps: Steps) -> None:
        """Take any Move at all from any seat, during a race. It is never refused."""

    @abstractmethod
    def reaction(self, level: str, rng: Random) -> Millis:
        """How long a bot takes, this once, from seeing a move to making it. At least 1."""
