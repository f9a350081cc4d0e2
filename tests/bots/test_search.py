"""The search, on a game small enough to work out by hand: pick a purse, and win if it is full."""

from dataclasses import dataclass
from random import Random
from types import SimpleNamespace

import pytest

from cardgames_tui.bots.search import Search, winning_chance
from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.value import replace

PLAN = Lookahead(
    candidates=lambda rules, view, moves: moves,
    policy=None,
    features=lambda rules, state, seat: [{"coins": 2}, {"coins": 1}, None][seat],
    weights={"coins": 1.0986},
    horizon=1,
    budget=10_000,
    most_worlds=200,
)


@dataclass
class World:
    luck: float
    won: bool | None = None

    def copy(self):
        return replace(self)


class Purses:
    """A move is the chance that its purse is full."""

    applied = 0

    def sample(self, view, rng):
        return World(rng.random())

    def apply(self, state, seat, move, steps):
        self.applied += 1
        state.won = state.luck < move

    def outcome(self, state):
        return None if state.won is None else Outcome.ranked([state.won, 0.5, -1], "")

    def to_act(self, state):
        return ()

    def length(self, state):
        return 0

    def scores(self, state):
        return (0, 0, 0)


def pick(moves, rules=None, **changes):
    search = Search(replace(PLAN, **changes))
    return search(rules or Purses(), SimpleNamespace(seat=0), moves, Random(1))


def test_it_finds_the_move_that_wins_most_often():
    assert pick([0.1, 0.9, 0.3]) == 0.9


def test_between_moves_that_do_equally_well_it_keeps_the_likeliest():
    assert pick([2, 3]) == 2


def test_it_stops_at_its_budget():
    rules = Purses()
    pick([0.1, 0.9], rules, budget=12)
    assert rules.applied == 4, "a move at a table of three costs 3"


def test_it_spends_nothing_on_a_forced_move():
    rules = Purses()
    assert (pick([0.5], rules), rules.applied) == (0.5, 0)


def test_a_lead_of_log_three_is_odds_of_three_to_one_and_a_seat_that_is_out_has_none():
    chances = [winning_chance(PLAN, Purses(), World(0), seat) for seat in range(3)]
    assert chances == pytest.approx([0.75, 0.25, 0], abs=0.001)
