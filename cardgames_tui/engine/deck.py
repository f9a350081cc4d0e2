"""The base of every game's deck model."""

import unicodedata
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from cardgames_tui.engine.text import printable

DECK_FORMAT = 1


def _refuse_booleans(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"must be a whole number, not {str(value).lower()}")
    return value


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", printable(text)).strip()


def _refuse_blank(text: str) -> str:
    if not text:
        raise ValueError("must not be blank")
    return text


WHOLE = BeforeValidator(_refuse_booleans)
"""Add to an int field, after its limits: Pydantic alone would read true as 1."""

Name = Annotated[str, Field(max_length=40), AfterValidator(_tidy), AfterValidator(_refuse_blank)]
Sentence = Annotated[str, Field(max_length=300), AfterValidator(_tidy)]


class DeckPart(BaseModel):
    """Any object in a deck file. A validator's ValueError is shown to the user as it is."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Deck(DeckPart):
    game: str
    format: Annotated[int, Field(ge=1, le=DECK_FORMAT), WHOLE] = Field(
        description="The version of the file format."
    )
    name: Name = Field(description="What the deck is called on screen.")
    description: Sentence = Field("", description="A line about it for the set-up screen.")

    def contents(self) -> str:
        """What is in it, in a few words: "384 discs"."""
        raise NotImplementedError
