"""What every game's observation has. Observations are public API: keys are only ever added.

Their docstrings are the text of docs/reference/observations.md.
"""

import pickle
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from typing_extensions import TypedDict

from cardgames_tui.engine.codec import encode
from cardgames_tui.engine.controller import Controller, View
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.value import Value

FORMAT = 1
Data = TypeVar("Data")


class Observation(TypedDict):
    format: int
    """1, the version of this page."""
    game: str
    """As it is named to `new_match`."""
    seat: int | None
    """Whose observation this is; null for a spectator."""
    players: list[str]
    """The names, by seat."""
    rules: dict[str, bool | int | str | None]
    """Every house rule, by the name that `--rule` takes."""


def _whole_view(common: Observation, rules: object, view: object) -> Mapping[str, object]:
    return {**encode(view), **common}


class Observer(Value, Generic[Controller, View]):
    """A game's part of the public API. With none, a program gets the view, and no promise."""

    observe: Callable[[Observation, Controller, View], Mapping[str, object]] = _whole_view
    """It is given no state, so it can tell no secret."""
    moves: Mapping[type[Move], str] = {}
    """What each move does, with each of its fields in backticks."""


def per_match(make: Callable[[Any], Data]) -> Callable[[Any], Data]:
    """Works out a controller's plain data once. Each caller gets a copy, free to change."""
    packed = lru_cache(maxsize=16)(lambda rules: pickle.dumps(make(rules)))
    return lambda rules: pickle.loads(packed(rules))
