from collections.abc import Sequence
from random import Random

from cardgames_tui.games.kari_ta.bots.heuristics import advise
from cardgames_tui.games.kari_ta.bots.values import Values
from cardgames_tui.games.kari_ta.rules.controller import KariTaController
from cardgames_tui.games.kari_ta.rules.moves import Done, KariTaMove, Order, Summon
from cardgames_tui.games.kari_ta.rules.projection import known_world
from cardgames_tui.games.kari_ta.rules.view import KariTaView

OVERLOOKS = 0.6
ATTACKS = 0.8


def easy(
    rules: KariTaController, view: KariTaView, moves: Sequence[KariTaMove], rng: Random
) -> KariTaMove:
    """Fields any unit, mostly attacks without counting the cost, and overlooks many plays."""
    if summons := [move for move in moves if isinstance(move, Summon)]:
        return rng.choice(summons)
    if orders := [move for move in moves if isinstance(move, Order)]:
        stance = "attack" if rng.random() < ATTACKS else "defend"
        return rng.choice([order for order in orders if order.stance == stance] or orders)
    noticed = [move for move in moves if isinstance(move, Done) or rng.random() > OVERLOOKS]
    return normal(rules, view, noticed or moves, rng)


def normal(
    rules: KariTaController, view: KariTaView, moves: Sequence[KariTaMove], rng: Random
) -> KariTaMove:
    """Weighs each move by rules of thumb, and looks no further than this round."""
    return advise(Values(rules.catalogue, rules.rules, known_world(view)), moves)
