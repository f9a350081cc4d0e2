"""Everything that the rest of the program needs from one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import ModuleType
from typing import Any

from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.house_rules import HouseRules
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat

Bot = Callable[[Any, Any, Sequence[Move], Random], Move]
"""(controller, view, legal moves, rng) -> move. A plain function, so it can remember nothing."""

Reason = Callable[[Any, Any, Move], str]
"""(controller, view, legal move) -> what speaks for it, as a clause: "holds, and keeps 138"."""


def no_reason(rules: object, view: object, move: Move) -> str:
    return ""


@dataclass(frozen=True, slots=True)
class Lookahead:
    """What the search needs from a game. Its states are sampled from a view, never the real one.

    A server sends it to another process, so its functions cannot be lambdas.
    """

    candidates: Callable[[Any, Any, Sequence[Move]], Sequence[Move]]
    """(controller, view, legal moves) -> those worth trying, the likeliest first."""
    policy: Callable[[Any, Any, Seat, Sequence[Move]], Move]
    """(controller, state, seat, legal moves) -> a quick, sensible move."""
    features: Callable[[Any, Any, Seat], Mapping[str, float] | None]
    """(controller, state, seat) -> its position as a turn or round begins; None if it is out."""
    weights: Mapping[str, float]
    """What each feature adds to a seat's log-odds of winning."""
    horizon: int
    """How many turns or rounds to play out, counting this one."""
    budget: int
    """The moves that it may play in thought, times the seats: a fuller table's moves cost more."""
    most_worlds: int


@dataclass(frozen=True, slots=True)
class CardUse:
    """How the simulator counts cards."""

    names: Callable[[Any], Iterable[str]]
    """(controller) -> every card that could be played."""
    played: Callable[[Any, Event], tuple[Seat, str] | None]
    """(controller, event) -> who played which card, if that is what happened."""


@dataclass(frozen=True, eq=False)
class Game:
    controller: Callable[[Setup[Any, Any]], GameController[Any, Any]]
    state: type
    view: type
    moves: tuple[type[Move], ...]
    events: tuple[type[Event], ...]
    bots: Mapping[str, Bot]
    """The game's own levels, weakest first."""
    house_rules: type[HouseRules]
    deck: type[Deck]
    default_decks: tuple[str, ...]
    """Shipped decks, handed round the seats in turn."""
    length_unit: str
    """What `length` counts, in the singular: "duel"."""
    score_name: str
    """What `scores` measures: "life"."""
    deck_per_seat: bool = False
    inherited_keys: tuple[str, ...] = ()
    """Keys that a deck file may leave out, to take them from the first default deck."""
    list_key: str = ""
    """The key that a plain list of codes fills, if such a list can be a deck."""
    lookahead: Lookahead | None = None
    """With this, the search plays the level `hard`."""
    reason: Reason = no_reason
    card_use: CardUse | None = None


def declared_in(module: ModuleType, base: type) -> tuple[Any, ...]:
    """The moves or events that a module defines."""
    return tuple(
        kind
        for kind in vars(module).values()
        if isinstance(kind, type)
        and issubclass(kind, base)
        and kind.__module__ == module.__name__
        and "type" in vars(kind)
    )
