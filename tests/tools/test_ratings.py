import json
from random import Random

import pytest

from cardgames_tui.library.ratings import fixed
from tools.tuning.ratings import ranking
from tools.tuning.ratings.__main__ import fitted, read_counts
from tools.tuning.ratings.fitting import LOWEST, fit


def test_odds_of_ten_to_one_are_400_points_and_a_sweep_stops_at_the_floor():
    pairings = [("hard", "normal", 10_000, 1_000), ("normal", "easy", 10_000, 1_000)]
    ratings = fit([*pairings, ("easy", "random", 10_000, 0)])
    assert ratings == {"random": LOWEST, "easy": 1100, "normal": 1500, "hard": 1900}


def test_the_shipped_ratings_are_those_of_the_counts():
    assert json.loads(fixed.FILE.read_text()) == fitted(read_counts())


@pytest.mark.parametrize("seats", [2, 4])
def test_thirty_games_rank_players_who_are_200_points_apart(seats):
    rng, truths = Random(1), [0, 200, 400, 600]
    clubs = [ranking.club(4, seats, ranking.by_the_odds(truths, rng), rng) for _ in range(20)]
    shares = ranking.rightly_ordered(truths, clubs)
    assert shares[200] >= 0.9 and shares[400] == shares[600] == 1
