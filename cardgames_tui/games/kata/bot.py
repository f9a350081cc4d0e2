"""The bots of both games. In a fight, a level's pace counts for more than its choices."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kata.moves import Call, Pass, Place, Wait
from cardgames_tui.games.kata.tactics import appeal, fight_appeal
from cardgames_tui.games.kata.view import BasicView, FightView


def easy(rules: object, view: object, moves: Sequence[Move], rng: Random) -> Move:
    """Play any card that fits."""
    eager = [m for m in moves if not isinstance(m, Pass | Wait | Place) and m != Call(False)]
    return rng.choice(eager or moves)


def normal(rules: object, view: BasicView | FightView, moves: Sequence[Move], rng: Random) -> Move:
    if isinstance(view, FightView):
        return _best(moves, partial(fight_appeal, view), rng)
    if view.fight is not None:
        return normal(rules, view.fight, moves, rng)
    return _best(moves, partial(appeal, view), rng)


def _best(moves: Sequence[Move], merit: Callable[[Move], float], rng: Random) -> Move:
    return max(moves, key=lambda move: (merit(move), rng.random()))
