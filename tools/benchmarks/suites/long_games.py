"""A move late in a game ten times the usual length, beside a move in a usual game."""

import json
import os
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from cardgames_tui import load_deck
from cardgames_tui.engine.steps import Steps
from cardgames_tui.library.saving import new_table
from cardgames_tui.link.messages import Answer
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from tests.support.app import plan_for
from tests.support.tables import Guest
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import sized

TIMES, GAMES_EACH, NOISE = 10, sized(5, 1), 1.2
ROOMY_RULES = {
    "kanoka": {"life": 999, "duel_limit": 9999},
    "kari-ta": {"kariqo": 999, "round_limit": 999},
    "raka": {"rocks": 20, "turn_limit": 999},
    "showdown": {},
    "kata-basic": {},
}


def largest_kata_deck(home):
    """A fight is as long as its deck, and a deck holds five times the usual cards at most."""
    deck = load_deck("dojo").model_dump(mode="json")
    for card in deck["cards"]:
        card["count"] *= 5
    path = home / "largest.json"
    path.write_text(json.dumps(deck))
    return str(path)


def ends_the_game(referee, seat, move):
    state = referee.state.copy()
    referee.controller.apply(state, seat, move, Steps(lambda: Random(0)))
    return referee.controller.outcome(state) is not None


def move_costs(saves, plan, wanted=None):
    """The CPU milliseconds of each random move. With `wanted`, it stalls to last that many."""
    rng, costs = Random(plan.seed), []
    with closing(new_table(plan, saves, timed=False)) as table:
        guest, referee = Guest(table, 0, 1), table.live_match.referee
        while guest.update.ending is None and len(costs) != wanted:
            ask = rng.choice(guest.update.asks)
            moves = referee.legal(ask.seat)
            if wanted:
                moves = [one for one in moves if not ends_the_game(referee, ask.seat, one)] or moves
            answer, began = Answer(ask.seat, ask.number, rng.choice(moves)), process_time()
            guest.messages.clear()
            guest.send(answer)
            costs.append(1000 * (process_time() - began))
    return costs


def run():
    home = Path(os.environ["CARDGAMES_HOME"])
    with closing(Database(home)) as database:
        saves = Saves(database)
        for game, rules in ROOMY_RULES.items():
            decks = [largest_kata_deck(home)] if game == "showdown" else []
            usual, late, lengths = [], [], []
            for seed in range(GAMES_EACH):
                costs = move_costs(saves, plan_for(game, "Ana,Bo", seed))
                long = move_costs(
                    saves, plan_for(game, "Ana,Bo", seed, decks, rules), TIMES * len(costs)
                )
                usual += costs
                late += long[-len(costs) :]
                lengths.append(len(long) / len(costs))
            name = f"{game}, {median(lengths):.0f} times as long: a late move"
            yield Figure(name, mean(late), "ms", mean(usual), ratio_limit=NOISE)
