"""The hard bot: it searches each way that the duel could go, and judges where that leaves it."""

from collections.abc import Sequence
from math import tanh
from random import Random
from statistics import fmean

from cardgames_tui.games.kanoka.bots.network import Position, log_odds
from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.moves import Attack, KanokaMove
from cardgames_tui.games.kanoka.rules.scoring import possible_totals
from cardgames_tui.games.kanoka.rules.view import KanokaView

BLIND_GUESSES = 12

Leaf = list[float] | float
"""A position's features or, if the game is over there, the share of the win."""


def hard(
    rules: KanokaController, view: KanokaView, moves: Sequence[KanokaMove], rng: Random
) -> KanokaMove:
    position, attacks = Position(rules, view), likely_attacks(rules, view, rng)

    def appeal(move: KanokaMove) -> float:
        return fmean(map(_chance, leaves(rules, view, position, move, attacks)))

    return max(moves, key=appeal)


def likely_attacks(rules: KanokaController, view: KanokaView, rng: Random) -> list[Disc]:
    """What a defender must answer. In a blind duel, the best of some hands that would fit."""
    if view.me == view.attacker:
        return []
    if attack := view.picks[view.attacker]:
        return [attack]
    hands = (rules.sample(view, rng).hands[view.attacker] for _ in range(BLIND_GUESSES))
    return [
        max(hand[:3] or rules.discs, key=lambda disc: rules.tables.value(disc, "offense"))
        for hand in hands
    ]


def leaves(
    rules: KanokaController,
    view: KanokaView,
    position: Position,
    move: KanokaMove,
    attacks: Sequence[Disc],
) -> list[Leaf]:
    """Equally likely results of a move."""
    if isinstance(move, Attack):
        return [position.attacking(move.disc)]
    tables, disc, (life, their_life) = rules.tables, move.disc, _lives(view)
    returns = tables.kept_on_win(disc, "defense") and not view.is_worn(view.me, disc)
    found: list[Leaf] = []
    for attack in attacks:
        for offense in possible_totals(tables.terms(attack, "offense", disc)):
            for defense in possible_totals(tables.terms(disc, "defense", attack)):
                left = life - (damage := max(0, offense - defense))
                if left <= 0 or view.duel >= rules.rules.duel_limit:
                    found.append((left > their_life) + (left == their_life) / 2)
                else:
                    spent = None if returns and defense > offense else disc
                    found.append(position.defended(spent, damage, attack))
    return found


def _lives(view: KanokaView) -> tuple[int, int]:
    return view.life[view.me], view.life[1 - view.me]


def _chance(leaf: Leaf) -> float:
    return (1 + tanh(log_odds(leaf) / 2)) / 2 if isinstance(leaf, list) else leaf
