"""A simple Kanoka player who saves up good defenders: the hard bot's sparring partner.

`python -m tools.tuning.hoarder LEVEL [GAMES]` tunes its numbers to beat that level.
"""

import sys
from math import exp, log1p
from random import Random
from typing import NamedTuple

from cardgames_tui.bots.levels import find_level
from cardgames_tui.games import find_game
from cardgames_tui.games.kanoka.rules.forecast import forecast
from cardgames_tui.games.kanoka.rules.moves import Attack
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import make_setup

FIRST_SEED = 2_000_000
DEFEAT = 100


class Hoarder(NamedTuple):
    """It weighs what a disc does now against its worth in hand, both in life."""

    usual_defense: float = 5.4
    spread: float = 1.2
    attacker: float = 0.65
    defender: float = 0.6
    weak_defense: float = 3.5
    returning_attacker: float = 0.85
    returning_defender: float = 1.5
    understudy: float = 0.5
    fresh_disc: float = 1.15

    def __call__(self, rules, view, moves, rng):
        tables = rules.tables
        known = [tables.value(disc, "defense") for disc in view.known[1 - view.me]]
        guard = max([self.usual_defense, *known])
        guards = [tables.value(disc, "defense") for disc in view.hand]

        def appeal(move):
            result = forecast(tables, view, move.disc)
            if isinstance(move, Attack):
                gain = self._excess(result.merit() - guard)
                wins = 1 - exp(-gain / self.spread)
            else:
                margins, life = result.margins(), view.life[view.me]
                gain = -sum([DEFEAT if by >= life else max(by, 0) for by in margins]) / len(margins)
                wins = sum([by < 0 for by in margins]) / len(margins)
            spent = 1 - wins * result.keeps_on_win
            return gain - spent * (self._worth(tables, move.disc, guards) - self.fresh_disc)

        return max(moves, key=appeal)

    def _worth(self, tables, disc, guards):
        attack = self.attacker * self._excess(tables.value(disc, "offense") - self.usual_defense)
        value = tables.value(disc, "defense")
        defense = self.defender * self._excess(value - self.weak_defense)
        defense *= self.understudy ** sum([other > value for other in guards])
        attack *= 1 + self.returning_attacker * tables.kept_on_win(disc, "offense")
        defense *= 1 + self.returning_defender * tables.kept_on_win(disc, "defense")
        return max(attack, defense)

    def _excess(self, edge):
        return max(edge, 0) + self.spread * log1p(exp(-abs(edge) / self.spread))


PATIENT = Hoarder(8.19, 1.46, 0.55, 0.63, 6.06, 0.68, 1.75, 0.66, 0.83)
MISERLY = Hoarder(7.72, 1.33, 0.45, 0.56, 6.8, 0.66, 2.36, 0.61, 0.64)
STYLES = (Hoarder(), PATIENT, MISERLY, MISERLY)
"""Those that have troubled the hard bot. It is trained against variants of them."""


def duel(bots, seeds):
    """The first bot's share of the wins, each seed from both seats, and the games' lengths."""
    info = find_game("kanoka")
    setup, share, lengths = make_setup(info, "AB", None, None), 0, []
    for seed in seeds:
        for first in (0, 1):
            referee, rng = Referee(info, setup, seed), Random(seed)
            referee.start()
            while referee.outcome is None:
                seat = referee.to_act[0]
                bot, view = bots[seat != first], referee.view(seat)
                referee.play(seat, bot(referee.controller, view, referee.legal(seat), rng))
            share += {(first,): 1, (): 0.5}.get(referee.outcome.winners, 0)
            lengths.append(referee.state.duel)
    return share / len(lengths), lengths


def tuned(rival, games, rounds=8, tries=12):
    """Each round tries variants on common seeds, and moves to the middle of the best third."""
    best, rng = MISERLY, Random(0)
    seeds = max(1, games // (2 * rounds * tries))
    for at in range(rounds):
        variants = [Hoarder(*(n * exp(rng.gauss(0, 0.2)) for n in best)) for _ in range(tries)]
        common = range(FIRST_SEED + at * seeds, FIRST_SEED + (at + 1) * seeds)
        variants.sort(key=lambda one: -duel((one, rival), common)[0])
        kept = variants[: tries // 3]
        best = Hoarder(*(round(sum(ns) / len(kept), 2) for ns in zip(*kept, strict=True)))
    return best


def main(level, games=20_000):
    rival = find_level(find_game("kanoka").load(), level)
    best = tuned(rival, int(games))
    print(best, f"wins {duel((best, rival), range(1000))[0]:.1%} of 2,000 fresh games")


if __name__ == "__main__":
    main(*sys.argv[1:])
