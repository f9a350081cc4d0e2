"""What a library tells of the decisions in a finished game. Every chance is from 0 to 1."""

from dataclasses import dataclass
from typing import Any, Literal

from cardgames_tui.engine.real_time import Millis
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace

Mark = Literal["", "best", "mistake", "blunder", "fumble", "missed"]
"""The last two belong to a race."""


@dataclass(frozen=True, slots=True)
class Option:
    """One of the two moves that a moment compares."""

    move: dict[str, Any]
    label: str
    chance: float
    words: str
    """For the better one, what speaks for it. For the other, its preview."""


@dataclass(frozen=True, slots=True)
class Moment:
    """A marked move, with the table as its player saw it."""

    view: Any
    """Still JSON."""
    facts: tuple[str, ...]
    played: Option | None = None
    other: Option | None = None
    """The best of the alternatives. A race compares no moves."""


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    number: int
    """Its place in the match's record of decisions."""
    seat: Seat
    point: int
    """The duel, round, turn or second."""
    label: str
    mark: Mark = ""
    chance: float = 0
    """Its player's, after it."""
    loss: float = 0
    """The chance that it gave away, against the best alternative."""
    edge: float = 0
    """By how much it beat that alternative, if it did."""
    stake: float = 0
    """The gap between the best choice and the worst."""
    card: str = ""
    millis: Millis | None = None
    """In a race, how long the play had been open."""
    moment: Moment | None = None

    @property
    def better(self) -> str:
        """The label of the move that should have been played. Empty if there was none."""
        other = self.moment and self.moment.other
        return other.label if other and self.mark != "best" else ""


@dataclass(frozen=True, slots=True)
class Review:
    """It comes in parts: the first has all but the moves, and each of the others adds some."""

    names: tuple[str, ...] = ()
    unit: str = ""
    is_race: bool = False
    chances: tuple[tuple[float, ...], ...] = ()
    """Every seat's, as each duel, round or turn began, and then at the end."""
    shares: tuple[float, ...] = ()
    """Where play left each seat: at the result, or at its chance when a resignation ended it."""
    winners: tuple[Seat, ...] = ()
    moves: tuple[ReviewedMove, ...] = ()

    def with_part(self, part: "Review") -> "Review":
        return replace(self, moves=self.moves + part.moves) if self.names else part
