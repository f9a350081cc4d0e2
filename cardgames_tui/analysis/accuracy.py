"""How well a player decided, on one scale whether they were ahead or behind.

Points of chance would not do: a player who is far behind has few left to lose. Nor would a share
of what was at stake, since a player's own earlier moves set the stakes.
"""

from collections.abc import Sequence
from math import exp, log
from statistics import fmean

from cardgames_tui.link.review import ReviewedMove

DECISIONS = 2
"""Accuracy is what is kept over so many, which spreads players over the scale."""
DECIDED = 0.1
"""A decision counts for ever less once all its choices are this near a sure win, or a sure loss."""
DOUBT = 0.01
"""Added to both sides' chances, so that throwing a game away has a finite cost."""


def accuracy(moves: Sequence[ReviewedMove]) -> float:
    """From 0 to 100: the share of the odds of winning that two average decisions kept."""
    weights = [_openness(move) for move in moves]
    if not any(weights):
        return 100
    costs = [log(_odds(move.chance + move.loss) / _odds(move.chance)) for move in moves]
    return 100 * exp(-DECISIONS * fmean(costs, weights))


def _odds(chance: float) -> float:
    return (chance + DOUBT) / (1 - chance + DOUBT)


def _openness(move: ReviewedMove) -> float:
    best = move.chance + move.loss
    worst = best - move.stake
    return min(DECIDED, best, 1 - worst) / DECIDED
