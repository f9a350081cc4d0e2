"""How a player of Basic stands as a turn begins. The weights are fitted to the results of games."""

from collections import Counter
from math import log

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kata.rules.basic import BasicController
from cardgames_tui.games.kata.rules.cards import element_of, is_attack, is_blow
from cardgames_tui.games.kata.rules.field import lays_on
from cardgames_tui.games.kata.rules.state import BasicState

WEIGHTS = {
    "cards": -0.071,
    "log of cards": -0.423,
    "elements": -0.115,
    "longest element": -0.026,
    "no blow": -0.639,
    "chaos": 0.716,
    "counters": 0.235,
    "blocks": -0.228,
    "dodges": 0.013,
    "to move": -0.782,
    "can lay": 0.929,
    "leads": 0.091,
    "goes out": 5.161,
}


def features(rules: BasicController, state: BasicState, seat: Seat) -> dict[str, float] | None:
    may_win = seat == state.out[0] if state.out else seat in state.in_play
    if not may_win:
        return None
    hand, fitting = state.hands[seat], lays_on(state.field)
    elements = Counter([element_of(card) for card in hand if is_attack(card)])
    to_move, blows = state.turn == seat, sum(map(is_blow, hand))
    can_lay = to_move and any(card in fitting for card in hand)
    return {
        "cards": len(hand),
        "log of cards": log(len(hand) or 1),
        "elements": len(elements),
        "longest element": max(elements.values(), default=0),
        "no blow": not blows,
        "chaos": hand.count("chaos"),
        "counters": hand.count("counter"),
        "blocks": hand.count("block"),
        "dodges": hand.count("dodge"),
        "to move": to_move,
        "can lay": can_lay,
        "leads": to_move and not state.field,
        "goes out": can_lay and len(hand) == blows == 1,
    }
