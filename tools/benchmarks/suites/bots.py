"""The hard bot's slowest move on full tables, and the matches that `simulate` cannot set up."""

from time import perf_counter
from unittest.mock import patch

from cardgames_tui import simulate
from cardgames_tui.games import GAMES
from cardgames_tui.games.kanoka.rules.forecast import forecast
from cardgames_tui.games.kata.rules.timing import PACES
from tests.games.kari_ta.crowded import crowd
from tests.support.matches import dealt
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized

MOVE_LIMIT_MS = 1000
GAMES_A_MATCH, SEED = sized(2000, 20), 77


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


def thrifty(rules, view, moves, rng):
    """Kanoka's baseline: the highest attack, or the least loss with the weakest attacker."""

    def appeal(move):
        merit = forecast(rules.tables, view, move.disc).merit()
        spent = 0 if view.me == view.attacker else rules.tables.value(move.disc, "offense")
        return merit, -spent

    return max(moves, key=appeal)


def share(label, game, pair):
    rate = simulate(game, pair, GAMES_A_MATCH, seed=SEED, swap_seats=True).win_rates[0]
    name = f"{label}: {pair[0]} beats {pair[1]} ({rate.low:.1%} to {rate.high:.1%})"
    return Figure(name, rate.share * 100, "%")


def run():
    for game, info in GAMES.items():
        players = info.players[-1]
        slowest = simulate(game, ["hard"] * players, 1, seed=1).slowest_move_ms
        yield Figure(
            f"{game}, {players} hard bots: slowest move", slowest, "ms", limit=MOVE_LIMIT_MS
        )
    slowest = slowest_on_a_crowded_table()
    yield Figure("kari-ta, 20 units: slowest move", slowest, "ms", limit=MOVE_LIMIT_MS)


def untimed():
    with patch.dict(PACES, dict.fromkeys(PACES, PACES["normal"])):
        for pair in (("easy", "random"), ("normal", "easy"), ("hard", "normal")):
            yield share("showdown, one pace", "showdown", pair)
    with patch.dict(GAMES["kanoka"].load().bots, thrifty=thrifty):
        yield share("kanoka", "kanoka", ("normal", "thrifty"))
