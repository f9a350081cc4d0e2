from typing import Literal

from pydantic import Field

from cardgames_tui.engine.house_rules import HouseRules


class FightRules(HouseRules):
    two_hands: Literal["disqualify", "refuse"] = Field(
        "disqualify",
        title="Two hands",
        description="In a Showdown, what playing two cards at once with an empty deck brings.",
    )


class ShowdownRules(FightRules):
    handicap: int = Field(
        0,
        ge=0,
        le=99,
        title="Handicap",
        description="Cards moved from the first player's deck to the second's.",
    )
