"""What the proof must know of each game: what may be hidden, and what losing is."""

from importlib import import_module
from typing import Any, Protocol, cast

from cardgames_tui.engine.seats import Seat


class Unprovable(ValueError):
    """The position has more hidden cards, luck or moves than a proof can list."""


class Endgame(Protocol):
    """A module of this folder. The house rules end each game with the puzzle."""

    def worlds(self, rules: Any, state: Any, seat: Seat) -> list[Any]:
        """A state for every way that the cards which this seat cannot see could matter."""

    def brief(self, rules: Any, state: Any, seat: Seat) -> list[str]:
        """What the solver needs and the board does not say, above all what those cards may be."""

    def beaten(self, rules: Any, state: Any, seat: Seat) -> bool:
        """Whether the seat has lost outright, and not just at the limit."""


def endgame(game: str) -> Endgame:
    return cast(Endgame, import_module(f"{__name__}.{game.replace('-', '_')}"))
