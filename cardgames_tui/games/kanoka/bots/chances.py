"""What a review needs: a quick policy, and fitted chances as a duel begins, both hands known."""

from collections.abc import Sequence
from math import log, sqrt

from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kanoka.bots.heuristics import best_move
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.moves import KanokaMove
from cardgames_tui.games.kanoka.rules.state import KanokaState

WEIGHTS = {
    "life": 0.752,
    "attacking": 0.179,
    "blow": 0.477,
    "blow to come first": 0.278,
    "best attack": 0.007,
    "second attack": 0.242,
    "other attacks": 0.066,
    "best defense": 0.127,
    "second defense": 0.394,
    "other defenses": 0.168,
    "returning attack": 0.340,
    "returning defense": 0.392,
    "log of life": 0.215,
    "lethal blow": 0.230,
    "lethal blow to come first": 0.462,
}
LIFE_A_DUEL = 1.5
"""About what a duel costs, so that the duels left can be compared with the life left."""


def features(rules: KanokaController, state: KanokaState, seat: Seat) -> dict[str, float]:
    tables, hand, rival = rules.tables, state.hands[seat], 1 - seat
    attacks = sorted([tables.value(disc, "offense") for disc in hand] + [0, 0], reverse=True)
    defenses = sorted([tables.value(disc, "defense") for disc in hand] + [0, 0], reverse=True)
    guard = max([tables.value(disc, "defense") for disc in state.hands[rival]], default=0)
    blow, attacking = max(0, attacks[0] - guard), state.attacker == seat
    kept = {
        role: max(
            [tables.value(disc, role) * tables.kept_on_win(disc, role) for disc in hand] + [5]
        )
        for role in ("offense", "defense")
    }
    edges = {
        "life": state.life[seat],
        "attacking": attacking,
        "blow": blow,
        "blow to come first": blow * attacking,
        "best attack": attacks[0],
        "second attack": attacks[1],
        "other attacks": sum(attacks[2:]),
        "best defense": defenses[0],
        "second defense": defenses[1],
        "other defenses": sum(defenses[2:]),
        "returning attack": kept["offense"],
        "returning defense": kept["defense"],
    }
    # An edge counts for more as less of the game is left to undo it.
    left = min(sum(state.life), LIFE_A_DUEL * (rules.rules.duel_limit - state.duel + 1))
    return {
        **{name: edge / sqrt(left) for name, edge in edges.items()},
        "log of life": log(state.life[seat]),
        "lethal blow": blow >= state.life[rival],
        "lethal blow to come first": attacking and blow >= state.life[rival],
    }


def assets(rules: KanokaController, state: KanokaState, seat: Seat) -> dict[str, float]:
    hand, value = state.hands[seat], rules.tables.value
    return {
        "on the best attack in hand": max([value(disc, "offense") for disc in hand], default=0),
        "on the best defense in hand": max([value(disc, "defense") for disc in hand], default=0),
    }


def policy(
    rules: KanokaController, state: KanokaState, seat: Seat, legal: Sequence[KanokaMove]
) -> KanokaMove:
    return best_move(rules.tables, rules.view(state, seat), legal)


LOOKAHEAD = Lookahead(
    policy=policy,
    features=features,
    weights=WEIGHTS,
    horizon=2,
    most_worlds=64,
    calibration=1.19,
    assets=assets,
)
