from pydantic import Field

from cardgames_tui.engine.house_rules import HouseRules


class TricksRules(HouseRules):
    hand: int = Field(5, ge=1, le=9, title="Hand size", description="The cards dealt to each.")
