"""What a game may tell the search. With none of it, a few turns are played out at random."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from msgspec import field

from cardgames_tui.engine.controller import Controller, GameController, MoveT, State, View
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value


def _every_move(rules: object, view: object, moves: Sequence[MoveT]) -> Sequence[MoveT]:
    return moves


def _score(rules: GameController, state: object, seat: Seat) -> dict[str, float]:
    return {"score": rules.scores(state)[seat]}


def _no_assets(rules: object, state: object, seat: Seat) -> dict[str, float]:
    return {}


class Lookahead(Value, Generic[State, View, MoveT, Controller]):
    """Its states are sampled from a view, never the real one.

    A server sends it to another process, so its functions cannot be lambdas.
    """

    candidates: Callable[[Controller, View, Sequence[MoveT]], Sequence[MoveT]] = _every_move
    """Of the legal moves, those worth trying, the likeliest first."""
    policy: Callable[[Controller, State, Seat, Sequence[MoveT]], MoveT] | None = None
    """A quick, sensible choice among the legal moves. None picks at random."""
    features: Callable[[Controller, State, Seat], Mapping[str, float] | None] = _score
    """A seat's position where a playout stops short of the end; None if it is out."""
    weights: Mapping[str, float] = field(default_factory=lambda: {"score": 1})
    """What each feature adds to a seat's log-odds of winning."""
    horizon: int = 4
    """How many turns or rounds to play out, counting this one."""
    budget: int = 8000
    """The moves that it may play in thought, times the seats: a fuller table's moves cost more."""
    most_worlds: int = 48
    calibration: float = 1
    """What a review multiplies the weights by, so that its chances are the rates of real games."""
    assets: Callable[[Controller, State, Seat], Mapping[str, float]] = _no_assets
    """What else a player can count and wants more of, by its noun, for a review's reasons."""
