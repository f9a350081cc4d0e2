"""OpenSkill's Bradley-Terry model, in Elo's units: 400 points are odds of ten to one."""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

POINTS_PER_LOGIT = 400 / log(10)
DRIFT = 12.0
"""Added to the uncertainty before each game, so that a rating can follow somebody who improves."""


class Skill(NamedTuple):
    mu: float = 1500.0
    """The rating. A newcomer has that of the `normal` bot."""
    sigma: float = 300.0
    """Its uncertainty. A fixed rating has none."""


class Result(NamedTuple):
    """Against one opponent, as they were then."""

    other: Skill
    score: int
    """1 for finishing ahead of them, -1 behind, and 0 level."""


def after(skill: Skill, results: Sequence[Result]) -> Skill:
    """The model sums over pairs, so how the others finished among themselves does not matter."""
    # Imported late, since no game needs it to begin.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=POINTS_PER_LOGIT / sqrt(2), tau=DRIFT)
    teams = [[model.rating(*one)] for one in (skill, *(result.other for result in results))]
    (new,), *_ = model.rate(teams, ranks=[2, *(2 + result.score for result in results)])
    return Skill(new.mu, new.sigma)
