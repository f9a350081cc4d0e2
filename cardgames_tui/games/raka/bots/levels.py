from collections.abc import Sequence
from random import Random

from cardgames_tui.games.raka.bots.heuristics import best_move
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.games.raka.rules.moves import (
    Ascend,
    CardMove,
    ChooseWarrior,
    Discard,
    Equip,
    RakaMove,
)
from cardgames_tui.games.raka.rules.view import RakaView

OVERLOOKS = 0.55


def easy(rules: RakaController, view: RakaView, moves: Sequence[RakaMove], rng: Random) -> RakaMove:
    """Arms its warrior and attacks, but picks it blindly and often overlooks a trick or a trap."""
    if isinstance(moves[0], ChooseWarrior | Discard):
        return rng.choice(moves)
    noticed = [
        move
        for move in moves
        if isinstance(move, Ascend | Equip)
        or not isinstance(move, CardMove)
        or rng.random() > OVERLOOKS
    ]
    return best_move(rules.catalogue, view, noticed or moves)


def normal(
    rules: RakaController, view: RakaView, moves: Sequence[RakaMove], rng: Random
) -> RakaMove:
    """Grow, disarm the others and lay traps; attack when it would tell, and answer when hurt."""
    return best_move(rules.catalogue, view, moves)
