"""What a library tells of ratings, and why a game may have none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardgames_tui.link.history import Score

SETTLED_AFTER = 10
"""Until somebody has this many rated games, their rating is provisional and has no rank."""

Advice: TypeAlias = Literal["hint", "guide"]
Stake: TypeAlias = Literal["open", "placed", "helped"]
"""A seat in a rated game: before its first move, after it, and once it can no longer gain."""

Reason: TypeAlias = Literal[
    "old", "nobody", "bot", "keyboard", "rules", "deck", "bot's deck", "seed", "guide", "hint"
]
REASONS: Mapping[Reason, str] = {
    "old": "it began before ratings",
    "nobody": "only bots play",
    "bot": "a bot has no rating",
    "keyboard": "a shared keyboard",
    "rules": "house rules",
    "deck": "a custom deck",
    "bot's deck": "a bot's deck is not a shipped one",
    "seed": "a chosen seed",
    "guide": "help is set to guide",
    "hint": "a hint was taken",
}
"""Why a game is not rated. The keys are stored."""


def first_reason(facts: Mapping[Reason, object]) -> Reason | None:
    return next((reason for reason in REASONS if facts.get(reason)), None)


def verdict(reason: Reason | None) -> str:
    return "Rated" if reason is None else f"Not rated: {REASONS[reason]}"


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
