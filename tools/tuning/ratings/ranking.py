"""`python -m tools.tuning.ratings.ranking [GAME…]`: do 30 games each rank people rightly?

Everybody starts as a newcomer. With no game, results are drawn at the odds of each player's true
rating. With one, the four levels play it as if they were people.
"""

import sys
from collections import defaultdict
from itertools import combinations
from math import log
from random import Random
from statistics import mean, median

from cardgames_tui import simulate
from cardgames_tui.library.ratings.fixed import fixed_ratings
from cardgames_tui.library.ratings.scale import POINTS_PER_LOGIT, Result, Skill, after

GAMES_EACH, CLUBS, CLUBS_OF_BOTS, SEED = 30, 500, 50, 30


def by_the_odds(truths, rng):
    """Each gets a performance whose noise gives any two of them Bradley-Terry odds."""

    def play(table):
        return [truths[one] - POINTS_PER_LOGIT * log(rng.expovariate(1)) for one in table]

    return play


def by_playing(game, rng):
    levels = ("random", "easy", "normal", "hard")
    return lambda table: (
        simulate(game, [levels[at] for at in table], 1, seed=rng.getrandbits(40)).wins
    )


def club(size, seats, play, rng):
    """Everybody's rating after that many rounds, with the tables drawn afresh for each."""
    skills = [Skill()] * size
    for _ in range(GAMES_EACH):
        order, before = rng.sample(range(size), size), skills.copy()
        for table in (order[at : at + seats] for at in range(0, size, seats)):
            merits = dict(zip(table, play(table), strict=True))
            for one, merit in merits.items():
                others = ((before[other], its) for other, its in merits.items() if other != one)
                results = [Result(skill, (merit > its) - (merit < its)) for skill, its in others]
                skills[one] = after(before[one], results)
    return [skill.mu for skill in skills]


def alone(truth, bots, rng):
    """Against whichever bot is rated nearest."""
    skill = Skill()
    for _ in range(GAMES_EACH):
        bot = min(bots, key=lambda rating: abs(rating - skill.mu))
        own, its = by_the_odds((truth, bot), rng)((0, 1))
        skill = after(skill, [Result(Skill(bot, 0), 1 if own > its else -1)])
    return skill.mu


def rightly_ordered(truths, clubs):
    """The share of pairs, by the true gap between them."""
    pairs = defaultdict(list)
    for ratings in clubs:
        for weaker, stronger in combinations(range(len(truths)), 2):
            pairs[truths[stronger] - truths[weaker]].append(ratings[stronger] > ratings[weaker])
    return {gap: mean(right) for gap, right in sorted(pairs.items())}


def report(title, truths, clubs):
    gaps = ", ".join(f"{gap}: {share:.1%}" for gap, share in rightly_ordered(truths, clubs).items())
    whole = mean(ratings == sorted(ratings) for ratings in clubs)
    print(f"{title}. Whole order {whole:.1%}. Pairs by gap: {gaps}", flush=True)


def main(*games):
    rng = Random(SEED)
    for game in games:
        truths = [fixed_ratings(game)[level] for level in ("random", "easy", "normal", "hard")]
        clubs = [club(4, 2, by_playing(game, rng), rng) for _ in range(CLUBS_OF_BOTS)]
        report(game, truths, clubs)
    if games:
        return
    for size, gap, seats in ((4, 200, 2), (8, 100, 2), (8, 100, 4)):
        truths = [gap * at for at in range(size)]
        clubs = [club(size, seats, by_the_odds(truths, rng), rng) for _ in range(CLUBS)]
        report(f"{size} players {gap} apart, {seats} to a table", truths, clubs)
    bots = fixed_ratings("kanoka").values()
    truths = [rng.uniform(min(bots), max(bots)) for _ in range(CLUBS)]
    errors = sorted(abs(alone(truth, bots, rng) - truth) for truth in truths)
    print(
        f"Alone: off by a median of {median(errors):.0f}, and {errors[CLUBS * 19 // 20]:.0f} at 95%"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
