from random import Random

import pytest

from cardgames_tui.analysis.accuracy import accuracy
from cardgames_tui.link.review import ReviewedMove


def decision(played, best, worst=None):
    """By the chance of winning after each choice."""
    stake = best - (played if worst is None else worst)
    return ReviewedMove(1, 0, 1, "", chance=played, loss=best - played, stake=stake)


SOUND, HALVED = decision(0.5, 0.5, 0.3), decision(0.33, 0.5)
"""With the point of doubt on each side, odds of 51 to 51 become 34 to 68."""


def test_accuracy_is_the_share_of_the_odds_that_two_average_decisions_kept():
    assert accuracy([SOUND, SOUND]) == 100
    assert accuracy([SOUND, HALVED]) == pytest.approx(50)
    assert accuracy([HALVED, HALVED]) == pytest.approx(25)


def test_halving_the_odds_costs_the_same_ahead_and_behind():
    ahead, behind = decision(0.67, 0.806), decision(0.194, 0.33)  # From 4 to 2, and 1/2 to 1/4.
    assert accuracy([SOUND, ahead]) == pytest.approx(50)
    assert accuracy([SOUND, behind]) == pytest.approx(50)


def test_passing_over_a_dreadful_choice_does_not_excuse_a_mistake():
    assert accuracy([decision(0.5, 0.5, 0), decision(0.33, 0.5, 0)]) == pytest.approx(50)


@pytest.mark.parametrize("chance", [0, 1])
def test_a_decided_game_neither_raises_nor_lowers_accuracy(chance):
    decided = [decision(chance, chance)] * 20
    assert accuracy([SOUND, HALVED, *decided]) == pytest.approx(50)
    assert accuracy(decided) == accuracy([]) == 100


def test_a_game_that_one_choice_would_throw_away_is_not_decided():
    assert accuracy([decision(1, 1, 0), HALVED]) == pytest.approx(50)
    assert accuracy([SOUND, decision(0, 1)]) == pytest.approx(100 / 101**2)


def test_accuracy_is_from_0_to_100():
    rng = Random(0)
    for _ in range(200):
        choices = (sorted(rng.choice([0, 1, rng.random()]) for _ in range(3)) for _ in range(3))
        moves = [decision(played, best, worst) for worst, played, best in choices]
        assert 0 < accuracy(moves) <= 100
