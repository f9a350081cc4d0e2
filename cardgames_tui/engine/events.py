"""What happens in a game, one resolution step at a time, and who may know it."""

from abc import abstractmethod
from typing import ClassVar

from cardgames_tui.engine.seats import EVERYONE, Audience, Eyes, Names, Seat
from cardgames_tui.engine.tagged import Tagged


class Event(Tagged):
    reveals: ClassVar[bool] = True
    """Whether it can show anyone a card that they did not know. Undo never crosses a reveal."""

    @property
    @abstractmethod
    def audience(self) -> Audience:
        """Who may see this event whole."""

    def masked(self) -> "Event | None":
        """What everybody outside the audience sees instead, if anything."""
        return None

    def seen_by(self, eyes: Eyes) -> "Event | None":
        audience = self.audience
        return self if audience == EVERYONE or eyes in audience else self.masked()

    @abstractmethod
    def describe(self, names: Names) -> str:
        """The line for the log; empty for a step that is only shown."""


class PublicEvent(Event):
    @property
    def audience(self) -> Audience:
        return EVERYONE


class PrivateEvent(Event):
    """Only one seat sees it whole."""

    seat: Seat

    @property
    def audience(self) -> Audience:
        return (self.seat,)


class Reshuffle(PublicEvent):
    type = "reshuffle"

    def describe(self, names: Names) -> str:
        return "The discards are shuffled, to be drawn again."


class Resigned(PublicEvent):
    type = "resigned"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} resigns."


class Undone(PublicEvent):
    type = "undone"
    seat: Seat

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} takes that back."


class RulesChanged(PublicEvent):
    type = "rules_changed"
    news: str

    def describe(self, names: Names) -> str:
        return f"The rules have changed since this game was saved. {self.news}"


class BotFailed(PublicEvent):
    type = "bot_failed"
    seat: Seat
    news: str
    """The rest of a sentence, in our words and never the bot's."""

    def describe(self, names: Names) -> str:
        return f"{names[self.seat]} {self.news}"


class Ended(PublicEvent):
    type = "ended"
    winners: tuple[Seat, ...]
    reason: str

    def describe(self, names: Names) -> str:
        return self.reason


COMMON_EVENTS: tuple[type[Event], ...] = (
    Reshuffle,
    Resigned,
    Undone,
    RulesChanged,
    BotFailed,
    Ended,
)
