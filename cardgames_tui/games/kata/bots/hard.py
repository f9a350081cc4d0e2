"""What the search needs to play Basic. A game is short, so it is played out to the end."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.bots.evaluation import WEIGHTS, features
from cardgames_tui.games.kata.bots.heuristics import card_appeal, fight_appeal
from cardgames_tui.games.kata.bots.levels import counted_appeal
from cardgames_tui.games.kata.rules.basic import BasicController
from cardgames_tui.games.kata.rules.moves import Call, KataMove, Lay
from cardgames_tui.games.kata.rules.state import BasicState
from cardgames_tui.games.kata.rules.view import BasicView

MOST_CANDIDATES = 4


def candidates(
    rules: BasicController, view: BasicView, legal: Sequence[KataMove]
) -> list[KataMove]:
    """A fight leaves no time to search, and once somebody is out there is no win to search for."""
    if view.fight is not None:
        return [max(legal, key=partial(fight_appeal, view.fight))]
    first, *rest = sorted(legal, key=partial(counted_appeal, rules, view), reverse=True)
    lays = [] if view.out else [move for move in rest if isinstance(move, Lay)]
    return [first, *lays][:MOST_CANDIDATES]


def policy(
    rules: BasicController, state: BasicState, seat: Seat, legal: Sequence[KataMove]
) -> KataMove:
    if lays := [move for move in legal if isinstance(move, Lay)]:
        return max(lays, key=lambda move: card_appeal(state.hands[seat], move.card))
    return Call(False) if state.phase == "call" else legal[0]


LOOKAHEAD = Lookahead(
    candidates,
    policy,
    features,
    WEIGHTS,
    horizon=60,
    budget=10_000,
    most_worlds=200,
    calibration=1.12,
)
