"""The hard bot's slowest move on full tables, and Showdown's levels at one pace."""

from time import perf_counter
from unittest.mock import patch

from cardgames_tui import simulate
from cardgames_tui.games import GAMES
from cardgames_tui.games.kata.timing import PACES
from tests.benchmarks.measure import Figure
from tests.games.kari_ta.crowded import crowd
from tests.support.matches import dealt

MOVE_LIMIT_MS = 1000


def slowest_on_a_crowded_table():
    """Two rounds of Kari-Ta that begin with twenty units and every slot in use."""
    referee, slowest = dealt("kari-ta", players=4), 0
    crowd(referee, "prepare")
    first = referee.state.round
    while referee.outcome is None and referee.state.round <= first + 1:
        seat, began = referee.to_act[0], perf_counter()
        move = referee.bot_turn(seat, "hard").decide()
        slowest = max(slowest, perf_counter() - began)
        referee.play(seat, move)
    return slowest * 1000


def run():
    for game, info in GAMES.items():
        players = info.players[-1]
        slowest = simulate(game, ["hard"] * players, 1, seed=1).slowest_move_ms
        yield Figure(
            f"{game}, {players} hard bots: slowest move", slowest, "ms", limit=MOVE_LIMIT_MS
        )
    slowest = slowest_on_a_crowded_table()
    yield Figure("kari-ta, 20 units: slowest move", slowest, "ms", limit=MOVE_LIMIT_MS)
    with patch.dict(PACES, dict.fromkeys(PACES, PACES["normal"])):
        for pair in (("easy", "random"), ("normal", "easy"), ("hard", "normal")):
            rate = simulate("showdown", pair, 400, seed=1, swap_seats=True).win_rates[0]
            name = f"showdown, one pace: {pair[0]} beats {pair[1]}"
            yield f"{Figure(name, rate.share * 100, '%')} ({rate.low:.1%} to {rate.high:.1%})"
