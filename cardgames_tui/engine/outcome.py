"""How a match ended."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgames_tui.engine.seats import Seat


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]
    """Empty for a draw."""
    placings: tuple[int, ...]
    """Each seat's place, from 1. Tied seats share one."""
    reason: str

    @classmethod
    def ranked(cls, merits: Sequence[float], reason: str) -> "Outcome":
        """The highest merit wins; a tie for first place is a draw."""
        placings = tuple(1 + sum(other > merit for other in merits) for merit in merits)
        winners = (placings.index(1),) if placings.count(1) == 1 else ()
        return cls(winners, placings, reason)
