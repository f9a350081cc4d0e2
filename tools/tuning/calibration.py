"""`python -m tools.tuning.calibration GAME [GAMES]` fits the `calibration` of a game's `Lookahead`.

It is the one factor on the evaluation's weights under which the chances on a review's chart are
likeliest to have given the results of games between normal bots.
"""

import sys

import numpy as np

from cardgames_tui.analysis.chances import chances
from cardgames_tui.games import find_game
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup

FIRST_SEED = 2_000_000


def dealt(game, first_seed, count):
    """Two-player games in which every shipped deck meets every other."""
    info = find_game(game)
    decks = info.load().default_decks
    setups = [make_setup(info, "AB", [one, other], None) for one in decks for other in decks]
    for at in range(count):
        referee = Referee(info, setups[at % len(setups)], first_seed + at)
        referee.start()
        yield referee


def forecasts(referee, plan, levels=("normal", "normal")):
    """Plays it out. The first seat's chance as each turn began, each with that seat's result."""
    rules, state, chart = referee.controller, referee.state, {}
    while referee.outcome is None:
        if (point := max(1, rules.length(state))) not in chart:
            chart[point] = chances(plan, rules, state)[0]
        seat = referee.to_act[0]
        referee.play(seat, referee.bot_turn(seat, levels[seat]).decide())
    result = chances(plan, rules, state)[0]
    return [(chance, result) for chance in chart.values()]


def fit(pairs):
    chance, results = np.array(pairs).T
    chance = chance.clip(1e-6, 1 - 1e-6)
    odds, factor = np.log(chance / (1 - chance)), 1.0
    for _ in range(10):
        fitted = 1 / (1 + np.exp(-factor * odds))
        factor += odds @ (results - fitted) / (odds**2 @ (fitted * (1 - fitted)))
    return factor


def main(game, count=1500):
    plan = find_game(game).load().lookahead
    games = dealt(game, FIRST_SEED, int(count))
    print(f"calibration={fit([pair for one in games for pair in forecasts(one, plan)]):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
