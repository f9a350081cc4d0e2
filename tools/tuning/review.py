"""`python -m tools.tuning.review GAME [CHECK...]` measures whether the review is right.

Nothing was fitted to these games. All the checks of one game take some 10 minutes.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean, stdev

from cardgames_tui.analysis.chances import calibrated
from cardgames_tui.analysis.judge import BATCHES_IN_A_SEARCH, BLUNDER, Trials, judge
from cardgames_tui.analysis.retrace import Position
from cardgames_tui.analysis.summary import summary
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from tools.benchmarks.measure import Figure
from tools.benchmarks.suites.review import played, reviewed
from tools.tuning.calibration import dealt, forecasts

FIRST_SEED = 19_000_000
CALIBRATION_GAMES = {"kanoka": 2000, "kari-ta": 1600, "raka": 2000, "kata-basic": 4000}
GAMES_A_LEVEL = {"kanoka": 24, "kari-ta": 12, "raka": 12, "kata-basic": 36}
POSITIONS = {"kanoka": 300, "kari-ta": 100, "raka": 100, "kata-basic": 100}
"""Few of Kanoka's have a blunder to plant."""
MISTAKES = 30
LEVELS = ("hard", "normal", "easy", "random")


def chances(game):
    """Each position counts for both seats, so the upper five tenths mirror the lower."""
    plan, count = calibrated(GAMES[game].load().lookahead), CALIBRATION_GAMES[game]
    tenths = defaultdict(list)
    for referee in dealt(game, FIRST_SEED, count):
        for chance, result in forecasts(referee, plan):
            tenths[min(9, int(10 * chance))].append(result - chance)
            tenths[min(9, int(10 * (1 - chance)))].append(chance - result)
    worst = max(abs(fmean(gaps)) for gaps in tenths.values())
    yield Figure(f"{game}: worst tenth of {count} games", 100 * worst, "pt", limit=5)


def accuracy(game):
    """Each level meets the normal bot on the same deals, since the opponent sets the problems."""
    means = []
    for level in LEVELS:
        found = []
        for at, referee in enumerate(dealt(game, FIRST_SEED + 40_000, GAMES_A_LEVEL[game])):
            seat, levels = at % 2, ["normal", "normal"]
            levels[seat] = level
            found.append(summary(reviewed(played(referee, levels)), seat).accuracy)
        means.append(fmean(found))
        yield f"{game}: accuracy of {level}: {_with_error(found)}"
    yield f"{game}: in order: {'met' if means == sorted(means, reverse=True) else 'MISSED'}"


def _with_error(values):
    return f"{fmean(values):.1f} ± {stdev(values) / len(values) ** 0.5:.1f}"


def positions(game, count):
    """Four decisions, picked at random, from each of some games between normal bots."""
    rng = Random(0)
    for referee in dealt(game, FIRST_SEED + 20_000, count // 4):
        met = []
        while referee.outcome is None:
            seat = referee.to_act[0]
            move, legal = referee.bot_turn(seat, "normal").decide(), tuple(referee.legal(seat))
            if len(legal) > 1:
                met.append((referee.controller, referee.view(seat), legal, move))
            referee.play(seat, move)
        yield from rng.sample(met, 4)


def large_search(plan, rules, view, legal, rng):
    """Every legal move's chance. Each gets twenty batches, and in a review one, or a few."""
    trials = Trials(plan, rules, view, rng)
    trials.run(legal, 20 * plan.most_worlds // BATCHES_IN_A_SEARCH)
    return {move: trials.chance(move) for move in legal}


def verdicts(game):
    """A planted blunder is a move that the large search puts 15 points or more below its own."""
    plan, found, accused = calibrated(GAMES[game].load().lookahead), [], []
    for at, (rules, view, legal, _) in enumerate(positions(game, POSITIONS[game])):
        worth = large_search(plan, rules, view, legal, rng := Random(at))
        best = max(legal, key=worth.get)
        blunders = [move for move in legal if worth[best] - worth[move] >= BLUNDER]
        for move in [best, *rng.sample(blunders, min(2, len(blunders)))]:
            verdict = judge(plan, rules, Position(at, 1, view, legal, move), rng)
            (accused if move == best else found).append(verdict.is_mistake)
    missed = 100 - 100 * fmean(found)
    yield Figure(f"{game}: missed, of {len(found)} planted blunders", missed, "%", limit=10)
    name = f"{game}: mistakes in {len(accused)} large searches"
    yield Figure(name, 100 * fmean(accused), "%", limit=5)


def truth(game):
    """The normal bot's mistakes: both moves are played to the end, so no evaluation has a say."""
    plan, said, real = calibrated(GAMES[game].load().lookahead), [], []
    for at, (rules, view, legal, move) in enumerate(positions(game, 2000)):
        verdict = judge(plan, rules, Position(at, 1, view, legal, move), rng := Random(at))
        if verdict.is_mistake:
            trials = Trials(replace(plan, horizon=1000), rules, view, rng)
            trials.run([move, legal[verdict.other]], 30)
            said.append(100 * verdict.gain)
            real.append(100 * fmean(trials.gains(legal[verdict.other], move)))
        if len(said) == MISTAKES:
            break
    cost = _with_error(real)
    yield f"{game}: {len(said)} mistakes of {fmean(said):.1f} points really cost {cost}"


CHECKS = {check.__name__: check for check in (chances, accuracy, verdicts, truth)}


def main(game=None, *checks):
    if game not in CALIBRATION_GAMES or not set(checks) <= set(CHECKS):
        games, names = ", ".join(CALIBRATION_GAMES), ", ".join(CHECKS)
        raise SystemExit(f"Name one of {games}, and then any of {names}.")
    for check in checks or CHECKS:
        for figure in CHECKS[check](game):
            print(figure, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
