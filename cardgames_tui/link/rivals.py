"""A ladder of rivals, as one person stands on it."""

from collections.abc import Mapping, Sequence

from cardgames_tui.engine.text import counted
from cardgames_tui.engine.value import Value

OCCASION = "rival"
"""The kind of a ladder's matches. The key is the rival's."""


class Rung(Value):
    key: str
    persona: Mapping[str, object]
    """A `Persona`, as JSON."""
    tip: str
    """Empty until the person has finished a game against them."""
    wins: int
    losses: int
    opened_by: str
    """The name of the rival who must be beaten first, if that has yet to happen."""
    begun: bool
    """A game against them is unfinished."""

    @property
    def standing(self) -> str:
        if self.opened_by:
            return "locked"
        return "unfinished" if self.begun else "beaten" if self.wins else "open"

    @property
    def record(self) -> str:
        if self.opened_by:
            return f"Beat {self.opened_by} first."
        if not (self.wins or self.losses):
            return "Finish a game to get a tip."
        return f"You have won {counted(self.wins, 'game')} and lost {self.losses}."


def next_up(rungs: Sequence[Rung]) -> int:
    """The highest that is open."""
    return max((at for at, rung in enumerate(rungs) if not rung.opened_by), default=0)
