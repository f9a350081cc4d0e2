"""A world that fits a view."""

from random import Random

from cardgames_tui.games.tricks.state import TricksState
from cardgames_tui.games.tricks.view import TricksView

from cardgames_tui.engine.piles import shuffled_unseen


def sample(cards: list[int], view: TricksView, rng: Random) -> TricksState:
    pile = shuffled_unseen(cards, view.hand + view.table + view.gone, rng)
    hands = [
        list(view.hand) if seat == view.seat else sorted(pile.pop() for _ in range(size))
        for seat, size in enumerate(view.hand_sizes)
    ]
    return TricksState(hands, pile, list(view.tricks), view.table, view.gone, view.leader)
