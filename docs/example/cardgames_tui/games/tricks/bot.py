from collections.abc import Sequence
from random import Random

from cardgames_tui.games.tricks.controller import TricksController, beats
from cardgames_tui.games.tricks.moves import Play
from cardgames_tui.games.tricks.state import TricksState
from cardgames_tui.games.tricks.view import TricksView

from cardgames_tui.engine.game import Lookahead
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat


def easy(rules: TricksController, view: TricksView, moves: Sequence[Move], rng: Random) -> Move:
    return Play(max(view.hand))


def normal(rules: TricksController, view: TricksView, moves: Sequence[Move], rng: Random) -> Move:
    return _thrifty(view.hand, view.table)


def _thrifty(hand: Sequence[int], table: Sequence[int]) -> Move:
    """The lowest card that takes the trick, or else the lowest of all."""
    winners = [card for card in hand if table and beats(card, table[0])]
    return Play(min(winners or hand))


def _policy(rules: TricksController, state: TricksState, seat: Seat, moves: object) -> Move:
    return _thrifty(state.hands[seat], state.table)


def _candidates(rules: TricksController, view: TricksView, moves: Sequence[Move]) -> Sequence[Move]:
    return moves


def _features(rules: TricksController, state: TricksState, seat: Seat) -> dict[str, float]:
    return {"tricks": state.tricks[seat]}


LOOKAHEAD = Lookahead(
    _candidates, _policy, _features, {"tricks": 1}, horizon=9, budget=1000, most_worlds=20
)
