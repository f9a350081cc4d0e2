"""A bot with a name, a face, a few lines and a way of playing. All of it is data."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from cardgames_tui.engine.deck import DeckPart, Name, Sentence
from cardgames_tui.engine.pictures import Picture, SmallPicture
from cardgames_tui.engine.text import printable

LONGEST_LINE = 60

Moment = Literal["greeting", "ahead", "behind", "winning", "losing"]
Line = Annotated[str, Field(min_length=1, max_length=LONGEST_LINE), AfterValidator(printable)]
Pattern = Annotated[str, Field(max_length=40)]


class Leaning(DeckPart):
    """A liking for one kind of move, or a dislike of it."""

    move: dict[Pattern, Pattern | bool | int] = Field(min_length=1, max_length=4)
    """What the move's `type`, fields or traits must be. In text, `*`, `?`, `[…]` and `|` match."""
    weight: float = Field(ge=-1, le=1)
    """The chance that only such moves are considered; below 0, that none of them is."""
    when: Literal["always", "ahead", "behind"] = "always"


class Style(DeckPart):
    level: Literal["easy", "normal", "hard"] = "normal"
    slips: float = Field(0, ge=0, le=1)
    """The share of its decisions, and of its reactions in a race, that are the level below's."""
    leanings: tuple[Leaning, ...] = Field((), max_length=8)
    """Each in turn narrows the legal moves, unless it would leave none."""


class Persona(DeckPart):
    format: Literal[1] = 1
    name: Name
    title: Annotated[Sentence, Field(max_length=40)] = ""
    """What follows the name: "the ferryman"."""
    habit: Sentence = ""
    """Its way of playing, in words."""
    portrait: Picture = ()
    small_portrait: SmallPicture = ()
    """For a small terminal. Without it, the portrait is halved."""
    lines: dict[Moment, Annotated[tuple[Line, ...], Field(max_length=6)]] = Field({})
    style: Style = Style()
