from typing import Literal

from pydantic import Field

from cardgames_tui.engine.house_rules import HouseRules


class RakaRules(HouseRules):
    rocks: int | None = Field(
        None,
        ge=1,
        le=20,
        title="Rocks to win",
        description="Normally three with two players, and five with three or four.",
    )
    decks: Literal["shared", "own"] = Field(
        "shared",
        title="Decks",
        description="Everybody draws from one deck, or each from a deck of their own.",
    )
    turn_limit: int = Field(
        40,
        ge=1,
        le=999,
        title="Turn limit",
        description="After this many turns each, the most rocks wins.",
    )
