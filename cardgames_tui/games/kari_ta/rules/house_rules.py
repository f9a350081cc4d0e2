from pydantic import Field

from cardgames_tui.engine.house_rules import HouseRules


class KariTaRules(HouseRules):
    kariqo: int = Field(
        35, ge=1, le=999, title="Kariqo", description="The kariqo that each player starts with."
    )
    round_limit: int = Field(
        100,
        ge=1,
        le=999,
        title="Round limit",
        description="After this many rounds, the most kariqo wins.",
    )
