from typing import Literal

from pydantic import Field

from cardgames_tui.engine.house_rules import HouseRules


class RakaRules(HouseRules):
    rocks: int | None = Field(
        None,
        ge=1,
        le=20,
        title="Rocks to win",
        description="Normally two with two players, and five with three or four.",
    )
    decks: Literal["shared", "own"] = Field(
        "shared",
        title="Decks",
        description="Everybody draws from one deck, or each from a deck of their own.",
    )
    supports: int = Field(
        3,
        ge=1,
        le=3,
        title="Supports",
        description="How many supports a player may have at once.",
    )
    armor_draw: int = Field(
        3,
        ge=0,
        le=5,
        title="Draw for Armor",
        description="The cards that an attacker draws when Armor stops the attack.",
    )
    first_discard: bool = Field(
        True,
        title="Opening discard",
        description="A duel's first turn draws two cards and discards one, not just draws one.",
    )
    turn_limit: int = Field(
        40,
        ge=1,
        le=999,
        title="Turn limit",
        description="After this many turns each, the most rocks wins.",
    )

    @classmethod
    def worked_out(cls, players: int) -> dict[str, int]:
        return {"rocks": 2 if players == 2 else 5}
