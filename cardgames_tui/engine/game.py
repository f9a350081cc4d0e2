"""Everything that the rest of the program needs from one game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from types import ModuleType
from typing import Any

from cardgames_tui.engine.controller import GameController, Setup
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.events import Event
from cardgames_tui.engine.house_rules import HouseRules
from cardgames_tui.engine.moves import Move

Bot = Callable[[Any, Any, Sequence[Move], Random], Move]
"""(controller, view, legal moves, rng) -> move. A plain function, so it can remember nothing."""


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
