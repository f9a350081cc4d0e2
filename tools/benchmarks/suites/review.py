"""Whether the review is right, on games that nothing was fitted to. It takes some 40 minutes.

`python -m tools.benchmarks.suites.review GAME [CHECK...]` runs a part of it.
"""

import json
import sys
from collections import defaultdict
from dataclasses import replace
from functools import reduce
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from cardgames_tui.analysis.chances import calibrated
from cardgames_tui.analysis.judge import BATCHES_IN_A_SEARCH, BLUNDER, Trials, judge
from cardgames_tui.analysis.retrace import Position
from cardgames_tui.analysis.study import Study
from cardgames_tui.analysis.summary import summary
from cardgames_tui.engine.codec import encode
from cardgames_tui.games import GAMES
from cardgames_tui.link.review import Review
from cardgames_tui.table.snapshot import dump_decision, dump_setup
from tools.benchmarks.measure import Figure
from tools.tuning.calibration import dealt, forecasts

FIRST_SEED = 5_000_000
CALIBRATION_GAMES = {"kanoka": 2000, "kari-ta": 1600, "raka": 2000, "kata-basic": 4000}
GAMES_A_PAIR = 24
POSITIONS, MISTAKES = 100, 30
LEVELS = ("hard", "normal", "easy", "random")


def played(referee, levels):
    while referee.outcome is None:
        seat = referee.to_act[0]
        referee.play(seat, referee.bot_turn(seat, levels[seat]).decide())
    return referee


def reviewed(referee):
    """The review of a finished game, and the CPU seconds that it took."""
    scores = referee.controller.scores(referee.state)
    result = {"outcome": encode(referee.outcome), "chart": [scores], "seed": referee.stream.seed}
    recording = json.loads(dump_setup(referee)) | {
        "players": [{"name": name} for name in referee.setup.names],
        "result": result,
        "decisions": [dump_decision(decision) for decision in referee.decisions],
    }
    began = process_time()
    review = reduce(Review.with_part, (piece() for piece in Study(recording).pieces({})), Review())
    return review, process_time() - began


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


def _accuracy(game, pairs, first_seed):
    """Each pair plays the same number of games, with the seats swapped."""
    found, seconds = defaultdict(list), []
    for at, referee in enumerate(dealt(game, first_seed, len(pairs) * GAMES_A_PAIR)):
        levels = pairs[at // GAMES_A_PAIR][:: 1 if at % 2 else -1]
        review, taken = reviewed(played(referee, levels))
        seconds.append(taken)
        for seat, level in enumerate(levels):
            found[level].append(summary(review, seat).accuracy)
    means = [fmean(found[level]) for level in LEVELS]
    each = (
        f"{level} {mean:.1f} ± {stdev(found[level]) / len(found[level]) ** 0.5:.1f}"
        for level, mean in zip(LEVELS, means, strict=True)
    )
    verdict = "met" if means == sorted(means, reverse=True) else "MISSED"
    yield f"{game}: accuracy: {', '.join(each)}  in order: {verdict}"
    yield Figure(f"{game}: median CPU of {len(seconds)} reviews", median(seconds), "s", limit=10)
    yield Figure(f"{game}: the slowest of them", max(seconds), "s")


def accuracy(game):
    """Hard plays normal, and easy plays random."""
    return _accuracy(game, [LEVELS[:2], LEVELS[2:]], FIRST_SEED + 10_000)


def against_normal(game):
    """Accuracy depends on the opponent, so here the other three levels all have the same one."""
    pairs = [(level, "normal") for level in LEVELS if level != "normal"]
    return _accuracy(game, pairs, FIRST_SEED + 30_000)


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
    for at, (rules, view, legal, _) in enumerate(positions(game, POSITIONS)):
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
    cost = f"{fmean(real):.1f} ± {stdev(real) / len(real) ** 0.5:.1f}"
    yield f"{game}: {len(said)} mistakes of {fmean(said):.1f} points really cost {cost}"


CHECKS = {check.__name__: check for check in (chances, accuracy, against_normal, verdicts, truth)}


def run(games=CALIBRATION_GAMES, checks=CHECKS):
    for game in games:
        for check in checks:
            yield from CHECKS[check](game)


if __name__ == "__main__":
    for figure in run(sys.argv[1:2], sys.argv[2:] or CHECKS):
        print(figure, flush=True)
