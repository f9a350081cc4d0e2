"""The bots of both games. In a fight, a level's pace counts for more than its choices."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kata.basic import BasicController
from cardgames_tui.games.kata.cards import element_of
from cardgames_tui.games.kata.moves import Call, Lay, Pass, Place, Wait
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


def counting(rules: BasicController, view: BasicView, moves: Sequence[Move], rng: Random) -> Move:
    """As normal, but it counts the cards, and leans to leading an element that others lack."""
    if view.phase != "play" or view.field:
        return normal(rules, view, moves, rng)

    def merit(move: Move) -> float:
        element = element_of(move.card) if isinstance(move, Lay) else None
        if element is None:
            return appeal(view, move)
        in_all = sum(element_of(card) == element for card in rules.cards)
        seen = sum(element_of(card) == element for card in view.hand + view.discards)
        return appeal(view, move) - 12 * (in_all - seen) / len(rules.cards)

    return _best(moves, merit, rng)


def _best(moves: Sequence[Move], merit: Callable[[Move], float], rng: Random) -> Move:
    return max(moves, key=lambda move: (merit(move), rng.random()))
