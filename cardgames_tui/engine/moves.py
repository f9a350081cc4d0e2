"""Decisions, and the prompt that offers them."""

from abc import abstractmethod
from typing import Any

from cardgames_tui.engine.tagged import Tagged
from cardgames_tui.engine.value import Value


class Move(Tagged):
    """One small decision."""

    @abstractmethod
    def __str__(self) -> str:
        """The move as an order: "Attack with 135"."""

    def as_dict(self) -> dict[str, Any]:
        """Its `type` and its fields, ready for JSON."""
        # Imported late, since the menu must open without Pydantic.
        from cardgames_tui.engine.codec import encode_tagged

        return encode_tagged(self)


class Choice(Value):
    """A move on offer: what it would do, or the rule that forbids it."""

    move: Move
    label: str
    preview: str = ""
    refusal: str = ""


class Prompt(Value):
    """A seat's pending decision. The choices without a refusal are exactly its legal moves."""

    text: str
    choices: tuple[Choice, ...]
    default: int = 0
    """The index of a sensible legal choice that moves the game on."""
    needs_secret: bool = True
    """False promises that the whole table may read this prompt, so no curtain is needed."""
    neutral: int | None = None
    """The default of somebody who wants no advice, if it must not be the first legal choice."""

    def find(self, move: Move) -> Choice | None:
        return next((choice for choice in self.choices if choice.move == move), None)
