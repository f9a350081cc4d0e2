"""Everybody's chance of winning, by the game's fitted evaluation."""

from typing import Any

from cardgames_tui.bots.search import winning_chance
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.value import replace


def calibrated(plan: Lookahead) -> Lookahead:
    weights = {name: weight * plan.calibration for name, weight in plan.weights.items()}
    return replace(plan, weights=weights, calibration=1)


def chances(plan: Lookahead, rules: GameController, state: Any) -> tuple[float, ...]:
    """With every hand in sight, but not the order of any pile."""
    seats = range(len(rules.scores(state)))
    return tuple(winning_chance(plan, rules, state, seat) for seat in seats)
