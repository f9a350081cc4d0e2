from random import Random

import pytest

from cardgames_tui.link.trial import Findings, TrialGame


def findings(wins, games):
    found = Findings()
    for number in range(games):
        found.add(TrialGame(0, number < wins, 9, ()))
    return found


@pytest.mark.parametrize(
    ("wins", "games", "verdict"),
    [
        (7, 10, "Too close to call: chance alone could give this."),
        (216, 400, "Too close to call: chance alone could give this."),
        (200, 400, "They are evenly matched."),
        (228, 400, "Mine has an edge, though it may be small."),
        (140, 400, "Theirs has a clear edge."),
    ],
)
def test_the_verdict_goes_by_the_interval(wins, games, verdict):
    assert findings(wins, games).verdict("Mine", "Theirs") == verdict


def test_only_a_card_that_matters_stands_out():
    rng, found = Random(1), Findings()
    for _ in range(400):
        cards = tuple(rng.sample(["Star", *"abcdefghijklmnopqrs"], 4))
        found.add(TrialGame(0, rng.random() < (0.9 if "Star" in cards else 0.5), 9, cards))
    assert found.about_cards() == "It won more with Star."
