"""`python -m tools.tuning.kanoka [ROUNDS]` fits the network of Kanoka's hard bot, and saves it.

It goes on from any saved weights. The network plays itself, `normal` and hoarders, and each
position that it chose is fitted to a blend of the result and of its later judgements.
"""

import json
import sys
from math import exp
from pathlib import Path
from random import Random

import numpy as np

from cardgames_tui.games import find_game
from cardgames_tui.games.kanoka import bots
from cardgames_tui.games.kanoka.bots.hard import leaves, likely_attacks
from cardgames_tui.games.kanoka.bots.levels import normal
from cardgames_tui.games.kanoka.bots.network import Position
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup
from tools.tuning.hoarder import STYLES, Hoarder

WEIGHTS = Path(bots.__file__).with_name("weights.json")
INPUTS, HIDDEN = 34, 24
GAMES_A_ROUND, ROUNDS_KEPT = 400, 40
EXPLORATION = 0.04
TRUST_IN_LATER_RESULTS = 0.6
PATIENCE = 0.9995
"""A win is worth this much less for each move that it takes, so that the bot does not stall."""


class Network:
    def __init__(self):
        rng = np.random.default_rng(0)
        self.hidden = rng.normal(0, 0.2, (HIDDEN, INPUTS))
        self.output = np.zeros(INPUTS + HIDDEN)
        if WEIGHTS.exists():
            self.hidden, self.output = map(np.array, json.loads(WEIGHTS.read_text()).values())

    def save(self):
        rows = ",\n".join(json.dumps(row) for row in self.hidden.round(4).tolist())
        output = json.dumps(self.output.round(4).tolist())
        WEIGHTS.write_text(f'{{"hidden": [\n{rows}\n],\n"output": {output}}}\n')

    def chances(self, inputs):
        units = np.hstack([inputs, np.maximum(inputs @ self.hidden.T, 0)])
        return 1 / (1 + np.exp(-units @ self.output)), units

    def fit(self, inputs, targets, rate, steps=400):
        """By Adam, in batches."""
        rng, weights = np.random.default_rng(len(targets)), (self.hidden, self.output)
        means, squares = ([np.zeros_like(one) for one in weights] for _ in range(2))
        for step in range(1, steps + 1):
            batch = rng.integers(len(targets), size=1024)
            chances, units = self.chances(inputs[batch])
            errors = chances - targets[batch]
            behind = np.outer(errors, self.output[INPUTS:]) * (units[:, INPUTS:] > 0)
            for at, slope in enumerate((behind.T @ inputs[batch], errors @ units)):
                means[at] += 0.1 * (slope - means[at])
                squares[at] += (slope**2 - squares[at]) / min(step, 200)
                pace = rate * (1 - step / steps)
                weights[at][:] -= pace * means[at] / (np.sqrt(squares[at]) + 1e-6)


class Game:
    """A learner's seat notes (features or None, its best chance, whether it took that)."""

    def __init__(self, info, setup, rng):
        self.referee = Referee(info, setup, rng.getrandbits(40))
        self.referee.start()
        hoarder = Hoarder(*(n * exp(rng.gauss(0, 0.15)) for n in rng.choice(STYLES)))
        self.bots = (None, rng.choice([None, None, hoarder, hoarder, hoarder, normal]))
        self.notes = ([], [])

    def options(self, rng):
        """Plays on to a learner's move, and gives each legal move's leaves."""
        referee, rules = self.referee, self.referee.controller
        while referee.outcome is None:
            seat = referee.to_act[0]
            view, moves = referee.view(seat), referee.legal(seat)
            if self.bots[seat] is None:
                position, attacks = Position(rules, view), likely_attacks(rules, view, rng)
                return {move: leaves(rules, view, position, move, attacks) for move in moves}
            referee.play(seat, self.bots[seat](rules, view, moves, rng))
        return {}

    def play(self, options, judged, rng):
        chances = {
            move: sum([next(judged) if isinstance(one, list) else one for one in found])
            / len(found)
            for move, found in options.items()
        }
        best = max(chances, key=chances.get)
        move = rng.choice(list(options)) if rng.random() < EXPLORATION else best
        # Which way the discs rolled is not worth working out.
        leaf, seat = options[move][0], self.referee.to_act[0]
        is_sure = isinstance(leaf, list) and all(one == leaf for one in options[move])
        self.notes[seat].append((leaf if is_sure else None, chances[best], move == best))
        self.referee.play(seat, move)

    def lessons(self):
        for seat, notes in enumerate(self.notes):
            target = {(seat,): 1, (): 0.5}.get(self.referee.outcome.winners, 0)
            for features, best, took_best in reversed(notes):
                if features:
                    yield [*features, 1, target]
                trust = TRUST_IN_LATER_RESULTS * took_best
                target = PATIENCE * (trust * target + (1 - trust) * best)


def play_round(network, rng):
    """All the games move in step, so that the network judges many positions at once."""
    info = find_game("kanoka")
    setup = make_setup(info, "AB", None, None)
    first = Game(info, setup, rng)
    games = going = [first, *(Game(info, setup, rng) for _ in range(GAMES_A_ROUND - 1))]
    for game in games:
        game.referee.controller = first.referee.controller
    while waiting := [(game, options) for game in going if (options := game.options(rng))]:
        found = (one for _, options in waiting for each in options.values() for one in each)
        inputs = np.array([[*one, 1] for one in found if isinstance(one, list)])
        judged = iter(network.chances(inputs.reshape(-1, INPUTS))[0].tolist())
        for game, options in waiting:
            game.play(options, judged, rng)
        going = [game for game, _ in waiting]
    return games


def main(rounds=100):
    network, rng, kept, rounds = Network(), Random(), [], int(rounds)
    for at in range(rounds):
        games = play_round(network, rng)
        kept.append(np.array([row for game in games for row in game.lessons()]))
        kept = kept[-min(ROUNDS_KEPT, 1 + at // 2) :]
        rows = np.vstack(kept)
        network.fit(rows[:, :-1], rows[:, -1], rate=0.005 * (1.1 - at / rounds))
        network.save()
        others = [game.referee for game in games if game.bots[1]]
        won = sum(referee.outcome.winners == (0,) for referee in others) / len(others)
        duels = np.median([game.referee.state.duel for game in games])
        print(f"{at}: won {won:.1%} while exploring; median {duels} duels", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
