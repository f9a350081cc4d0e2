from types import SimpleNamespace

import pytest

from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.ui.screens.play.end import is_draw


@pytest.mark.parametrize(
    ("merits", "seats", "drawn"),
    [
        ((5, 5, 0), (0,), True),
        ((5, 5, 0), (2,), False),
        ((5, 5, 0), (1, 2), True),
        ((5, 5, 0), (), True),
        ((5, 3, 3), (1,), False),
    ],
)
def test_a_draw_is_only_for_those_who_share_first_place(merits, seats, drawn):
    ending = SimpleNamespace(outcome=Outcome.ranked(merits, ""))
    assert is_draw(SimpleNamespace(seats=seats), ending) is drawn
