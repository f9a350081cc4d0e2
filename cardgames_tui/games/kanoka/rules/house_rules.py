from pydantic import Field

from cardgames_tui.engine.house_rules import HouseRules


class KanokaRules(HouseRules):
    life: int = Field(20, ge=1, le=999, title="Life", description="The life that each starts with.")
    hand: int = Field(
        6,
        ge=1,
        le=20,
        title="Hand size",
        description="Discs in each hand. The deck needs four times as many.",
    )
    blind: bool = Field(
        False,
        title="Blind duels",
        description="Both pick in secret, so the defender does not see the attack.",
    )
    duel_limit: int = Field(
        100,
        ge=1,
        le=9999,
        title="Duel limit",
        description="After this many duels, the higher life wins.",
    )
    keep_limit: int = Field(
        0,
        ge=0,
        le=99,
        title="Keep limit",
        description="A disc is kept at most this many times running. With 0 there is no limit.",
    )
