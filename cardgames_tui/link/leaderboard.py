"""What a library tells of people's ratings."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgames_tui.link.history import Score

SETTLED_AFTER = 10
"""Until somebody has this many rated games, their rating is provisional and has no rank."""


@dataclass(frozen=True, slots=True)
class Rated:
    """A row of a leaderboard."""

    name: str
    rating: int
    games: int | None = None
    """None for a bot, whose rating is fixed."""
    rank: int | None = None
    is_own: bool = False
    """On a server, it is that of whoever asked."""

    @property
    def is_provisional(self) -> bool:
        return self.games is not None and self.games < SETTLED_AFTER


@dataclass(frozen=True, slots=True)
class Profile:
    course: Sequence[int]
    """The rating before each of the latest games, and now."""
    against: Sequence[tuple[str, Score]]
    """In those games, the most met first. On a server, empty in anybody else's profile."""
    unfinished: int
    """How many of them count as lost because they have not been finished."""
