"""The quick policy of a review: what a disc does now, against what it would be worth to keep.

The numbers were tuned by play against normal. They price defenders low enough that two players
do not hoard them, which would drag a game out to the duel limit.
"""

from collections.abc import Sequence
from math import exp, log1p

from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.forecast import forecast
from cardgames_tui.games.kanoka.rules.moves import Attack, KanokaMove
from cardgames_tui.games.kanoka.rules.scoring import BonusTables
from cardgames_tui.games.kanoka.rules.view import KanokaView

USUAL_DEFENSE = 5.4
SPREAD = 1.2
ATTACKER_WORTH = 0.65
DEFENDER_WORTH = 0.38
WEAK_DEFENSE = 3.5
RETURNING_ATTACKER = 0.85
RETURNING_DEFENDER = 0.35
UNDERSTUDY = 0.5
"""What is left of a defender's worth for each better one in the hand."""
FRESH_DISC = 1.15
"""The worth of the disc that replaces a spent one."""
DEFEAT = 100


def best_move(tables: BonusTables, view: KanokaView, moves: Sequence[KanokaMove]) -> KanokaMove:
    known = [tables.value(disc, "defense") for disc in view.known[1 - view.me]]
    guard = max([USUAL_DEFENSE, *known])
    guards = [tables.value(disc, "defense") for disc in view.hand]

    def appeal(move: KanokaMove) -> float:
        result = forecast(tables, view, move.disc)
        if isinstance(move, Attack):
            edge = result.merit() - guard
            gain, wins = _excess(edge), _chance(edge)
        elif result.attack is None:
            edge = result.merit() - USUAL_DEFENSE - 1
            gain, wins = -_excess(-edge), _chance(edge)
        else:
            margins, life = result.margins(), view.life[view.me]
            gain = -sum([DEFEAT if by >= life else max(by, 0) for by in margins]) / len(margins)
            wins = sum([by < 0 for by in margins]) / len(margins)
        spent = 1 - wins * result.keeps_on_win
        return gain - spent * (_worth(tables, move.disc, guards) - FRESH_DISC)

    return max(moves, key=appeal)


def _worth(tables: BonusTables, disc: Disc, guards: list[int]) -> float:
    """In life, of having this disc in hand for later."""
    attack = ATTACKER_WORTH * _excess(tables.value(disc, "offense") - USUAL_DEFENSE)
    value = tables.value(disc, "defense")
    defense = DEFENDER_WORTH * _excess(value - WEAK_DEFENSE)
    defense *= UNDERSTUDY ** sum([other > value for other in guards])
    attack *= 1 + RETURNING_ATTACKER * tables.kept_on_win(disc, "offense")
    defense *= 1 + RETURNING_DEFENDER * tables.kept_on_win(disc, "defense")
    return max(attack, defense)


def _excess(edge: float) -> float:
    """The mean margin by which a value beats an uncertain one that it leads by `edge`."""
    return max(edge, 0) + SPREAD * log1p(exp(-abs(edge) / SPREAD))


def _chance(edge: float) -> float:
    return 1 - exp(-_excess(edge) / SPREAD)
