"""Bradley-Terry ratings from head-to-head counts, by maximum likelihood."""

from math import exp

from cardgames_tui.library.ratings.scale import POINTS_PER_LOGIT, Skill

ANCHOR = "normal"
PRIOR = 0.5
"""A win of this size for each side of a pairing keeps a clean sweep finite."""
LOWEST = 500
"""For a bot that hardly ever wins, of which the counts say only that it is far behind."""


def fit(pairings):
    """Each pairing is two names and their wins. All must be linked to the anchor by some."""
    met = {}
    for one, other, won, lost in pairings:
        met.setdefault(one, []).append((other, won + PRIOR, lost + PRIOR))
        met.setdefault(other, []).append((one, lost + PRIOR, won + PRIOR))
    logits = dict.fromkeys(met, 0.0)
    while max(_improve(logits, name, met[name]) for name in met) > 1e-7:
        pass
    return {
        name: max(LOWEST, round(Skill().mu + POINTS_PER_LOGIT * (logits[name] - logits[ANCHOR])))
        for name in sorted(met, key=logits.get)
    }


def _improve(logits, name, opponents):
    """One step of Newton's method, and its size."""
    slope = curve = 0.0
    for other, won, lost in opponents:
        chance = 1 / (1 + exp(logits[other] - logits[name]))
        slope += won - (won + lost) * chance
        curve += (won + lost) * chance * (1 - chance)
    step = max(-1, min(1, slope / curve))
    logits[name] += step
    return abs(step)
