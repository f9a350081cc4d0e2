"""The contract between a game's rules and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from copy import deepcopy
from random import Random
from typing import Any, Generic, Protocol, Self

from typing_extensions import TypeVar

from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.house_rules import HouseRules
from cardgames_tui.engine.moves import Choice, Move, Prompt
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.run import Run
from cardgames_tui.engine.seats import Eyes, Seat
from cardgames_tui.engine.start import Start
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import Value
from cardgames_tui.engine.view import SeatView


class Copyable(Protocol):
    def copy(self) -> Self:
        """A subclass inherits this. The search is much faster with one written by hand."""
        return deepcopy(self)


# Code that serves every game leaves these out: a bare `Game` is any game.
State = TypeVar("State", bound=Copyable, default=Any)
View = TypeVar("View", bound=SeatView, default=Any)
MoveT = TypeVar("MoveT", bound=Move, default=Any)
DeckT = TypeVar("DeckT", bound=Deck, default=Any)
RulesT = TypeVar("RulesT", bound=HouseRules, default=Any)


class Setup(Value, Generic[DeckT, RulesT]):
    """What everybody knows before the deal."""

    names: tuple[str, ...]
    decks: tuple[DeckT, ...]
    """One for each seat, or a single one where the game shares it."""
    rules: RulesT
    run: Run = Run()
    starts: tuple[Start, ...] = ()
    """None, or one for each seat."""


class GameController(ABC, Generic[State, View, MoveT]):
    """The rules of one game under one set-up.

    It is built from a `Setup` alone, raising SetupError if that cannot make a match, and never
    changes afterwards. So it holds no secret, and a bot may have it.
    """

    @abstractmethod
    def new_state(self) -> State:
        """The table before anything is shuffled or dealt. It must already have views."""

    @abstractmethod
    def start(self, state: State, steps: Steps) -> None:
        """Deal, and go on to the first decision."""

    @abstractmethod
    def to_act(self, state: State) -> tuple[Seat, ...]:
        """The seats with a decision to make. Public, so it must follow from public facts."""

    @abstractmethod
    def legal(self, state: State, seat: Seat) -> Sequence[MoveT]:
        """The moves of a seat that is to act: at least one."""

    @abstractmethod
    def apply(self, state: State, seat: Seat, move: MoveT, steps: Steps) -> None:
        """Resolve one of `legal`'s moves, up to the next decision. The caller has checked it."""

    @abstractmethod
    def resign(self, state: State, seat: Seat, steps: Steps) -> None:
        """Take a seat out at any decision and emit Resigned, or raise IllegalMove if it is out."""

    def seats_out(self, state: State) -> Collection[Seat]:
        """Those whose place is settled while the others play on. Nobody waits for them."""
        return ()

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: State, eyes: Eyes) -> View:
        """A frozen value, built by naming what these eyes may see. Also called between steps."""

    def prompt(self, view: View) -> Prompt:
        """The decision before a seat that is to act."""
        # Any world that fits the view has the same legal moves.
        moves = self.legal(self.sample(view, Random(0)), view.me)
        return Prompt("Choose a move.", tuple(Choice(move, str(move)) for move in moves))

    def open_prompt(self, public: View, seat: Seat) -> Prompt | None:
        """The part of a secret decision that can be made in front of everybody, if there is one.

        At one keyboard it is asked first, so that the curtain falls only if the seat wants to look.
        """
        return None

    def why_not(self, view: View, move: Move) -> str:
        """The rule that forbids this move to a seat that is to act. It may be any Move at all."""
        return "That move is not allowed now."

    @abstractmethod
    def sample(self, view: View, rng: Random) -> State:
        """A world that fits a view taken at a decision, with everything unseen dealt at random."""

    @abstractmethod
    def length(self, state: State) -> int:
        """The number of the duel, round or turn in play; 0 before the first."""

    @abstractmethod
    def scores(self, state: State) -> tuple[int, ...]:
        """Each seat's public standing, for the last chart. By default the search wants it high."""


Controller = TypeVar("Controller", bound=GameController, default=Any)


class ControllerClass(Protocol[State, View, MoveT, Controller, DeckT, RulesT]):
    """A subclass of GameController.

    A bound cannot name other type variables, so these methods are what tells mypy which state,
    view and moves belong to the class.
    """

    def __call__(self, setup: Setup[DeckT, RulesT], /) -> Controller: ...
    def view(self, rules: Controller, state: State, eyes: Eyes, /) -> View: ...
    def sample(self, rules: Controller, view: View, rng: Random, /) -> State: ...
    def legal(self, rules: Controller, state: State, seat: Seat, /) -> Sequence[MoveT]: ...
    def apply(
        self, rules: Controller, state: State, seat: Seat, move: MoveT, steps: Steps, /
    ) -> None: ...
