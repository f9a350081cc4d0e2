"""The bots of both games. In a fight, a level's pace counts for more than its choices."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from cardgames_tui.games.kata.bots.heuristics import appeal, fight_appeal
from cardgames_tui.games.kata.rules.cards import element_of
from cardgames_tui.games.kata.rules.controller import KataController
from cardgames_tui.games.kata.rules.moves import Call, KataMove, Lay, Pass, Place, Wait
from cardgames_tui.games.kata.rules.view import BasicView, FightView

UNSEEN_CARDS = 30


def easy(rules: object, view: object, moves: Sequence[KataMove], rng: Random) -> KataMove:
    """Play any card that fits."""
    eager = [m for m in moves if not isinstance(m, Pass | Wait | Place) and m != Call(False)]
    return rng.choice(eager or moves)


def normal(
    rules: KataController[Any, Any],
    view: BasicView | FightView,
    moves: Sequence[KataMove],
    rng: Random,
) -> KataMove:
    if isinstance(view, FightView):
        return _best(moves, partial(fight_appeal, view), rng)
    if view.fight is not None:
        return normal(rules, view.fight, moves, rng)
    return _best(moves, partial(counted_appeal, rules, view), rng)


def counted_appeal(rules: KataController[Any, Any], view: BasicView, move: KataMove) -> float:
    """Counts the cards, so as to lead an element that the others are likely to lack."""
    element = element_of(move.card) if isinstance(move, Lay) and not view.field else None
    if element is None:
        return appeal(view, move)
    in_all = sum(element_of(card) == element for card in rules.cards)
    seen = sum(element_of(card) == element for card in view.hand + view.discards)
    return appeal(view, move) - UNSEEN_CARDS * (in_all - seen) / len(rules.cards)


def _best(moves: Sequence[KataMove], merit: Callable[[KataMove], float], rng: Random) -> KataMove:
    return max(moves, key=lambda move: (merit(move), rng.random()))
