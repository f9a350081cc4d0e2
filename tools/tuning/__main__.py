"""`python -m tools.tuning GAME [GAMES [DECK...]]` fits and prints the weights of an evaluation.

The search's quick policy plays itself, with a few of its other candidates thrown in. Each position
is fitted to a blend of the result and of how the next position is judged, which is far less noisy
than the result alone. It needs NumPy, which `make bench` installs.
"""

import sys
from random import Random

import numpy as np

from cardgames_tui.games import find_game
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup

FIRST_SEED = 1_000_000
EXPLORATION = 0.1
TRUST_IN_LATER_RESULTS = 0.6
SHRINKAGE = 3.0


def play(info, setup, seed):
    """Both seats' features as each turn or round begins, and the first seat's result."""
    referee, rng = Referee(info, setup, seed), Random(seed)
    plan, rules, state = referee.game.lookahead, referee.controller, referee.state
    referee.start()
    positions, length = [], 0
    while referee.outcome is None:
        if rules.length(state) > length:
            length = rules.length(state)
            positions.append([plan.features(rules, state, seat) for seat in (0, 1)])
        seat = referee.to_act[0]
        if rng.random() < EXPLORATION:
            move = rng.choice(plan.candidates(rules, referee.view(seat), referee.legal(seat)))
        else:
            move = plan.policy(rules, state, seat, referee.legal(seat))
        referee.play(seat, move)
    return positions, {(0,): 1.0, (1,): 0.0, (): 0.5}[referee.outcome.winners]


def fit(games):
    names = list(dict.fromkeys(n for game, _ in games for pair in game for f in pair for n in f))
    rows = np.array(
        [[a.get(n, 0) - b.get(n, 0) for n in names] for game, _ in games for a, b in game], float
    )
    weights, trust = np.zeros(len(names)), 1.0
    for _ in range(25):
        chances = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (_targets(games, chances, trust) - chances) - SHRINKAGE * weights
        curve = (rows.T * (chances * (1 - chances))) @ rows + SHRINKAGE * np.eye(len(names))
        weights, trust = weights + np.linalg.solve(curve, slope), TRUST_IN_LATER_RESULTS
    return dict(zip(names, weights, strict=True))


def _targets(games, chances, trust):
    targets, judged = [], chances.tolist()
    for positions, target in reversed(games):
        for _ in positions:
            targets.append(target)
            target = trust * target + (1 - trust) * judged.pop()
    return np.array(targets[::-1])


def main(game, count=3000, *decks):
    info = find_game(game)
    decks = decks or info.load().default_decks
    setups = [make_setup(info, "AB", [one, other], None) for one in decks for other in decks]
    games = [play(info, setups[at % len(setups)], FIRST_SEED + at) for at in range(int(count))]
    for name, weight in fit(games).items():
        print(f'    "{name}": {weight:.3f},')


if __name__ == "__main__":
    main(*sys.argv[1:])
