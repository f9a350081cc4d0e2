from types import SimpleNamespace

from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.words import score

PROGRESS = SimpleNamespace(names=["Ana", "Bo", "Cy"])


def test_a_score_of_three_follows_the_order_of_the_sides():
    assert score(PROGRESS, Pairing(0, 0, (2, 0, 1), (1, 2, 0))) == "Cy 1, Ana 2, Bo 0"


def test_a_pairing_that_waits_for_a_side_has_a_score_since_a_damaged_result_may_name_it():
    assert score(PROGRESS, Pairing(1, 0, (None, 1))) == "Bo 0"
