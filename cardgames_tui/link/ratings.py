"""What a game puts at stake, and why it may have no rating."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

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
