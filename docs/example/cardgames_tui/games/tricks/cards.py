from typing import Annotated, Literal

from pydantic import Field

from cardgames_tui.engine.deck import WHOLE, Deck, DeckPart
from cardgames_tui.engine.text import counted


class Rank(DeckPart):
    value: Annotated[int, Field(ge=1, le=99), WHOLE] = Field(description="The number on the card.")
    count: Annotated[int, Field(ge=1, le=99), WHOLE] = Field(1, description="How many there are.")


class TricksDeck(Deck):
    game: Literal["tricks"]
    ranks: tuple[Rank, ...] = Field(max_length=99, description="The cards, by number.")

    def all_cards(self) -> list[int]:
        return [rank.value for rank in self.ranks for _ in range(rank.count)]

    def contents(self) -> str:
        return counted(len(self.all_cards()), "card")
