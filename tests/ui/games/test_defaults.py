"""A game with no UI code. Real games stand in for one, since they have more to show."""

import pytest

from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.view import SeatView
from cardgames_tui.ui.games.game_ui import GameUI
from cardgames_tui.ui.games.view_fields import field_by_field
from tests.support.app import plan_for, running


@pytest.fixture(autouse=True)
def no_ui_code(monkeypatch):
    monkeypatch.setattr("cardgames_tui.ui.screens.play.screen.ui_for", lambda info: GameUI())


async def test_the_list_shows_the_scores_each_choice_and_what_the_chosen_one_would_do():
    async with running(plan_for("kanoka", "Ana,bot"), (120, 40)) as ui:
        choices = ui.screen.playback.ask.prompt.choices
        await ui.press("2")
        assert f"life {ui.referee.state.life[0]}" in ui.text
        assert f"▸ 2  {choices[1].label}" in ui.text
        assert choices[1].preview[:30] in ui.text
        assert all(choice.label in ui.text for choice in choices)


async def test_one_click_picks_a_choice_and_a_second_plays_it():
    async with running(plan_for("kanoka", "Ana,bot")) as ui:
        prompt = ui.screen.playback.ask.prompt
        choice = prompt.choices[prompt.default - 1]
        await ui.click(choice.label)
        assert ui.referee.moves_made[0] == 0
        await ui.click(choice.label)
        assert ui.referee.moves_made[0] == 1
        assert choice.move.disc not in ui.referee.state.hands[0]


@pytest.mark.parametrize("game", ["kari-ta", "raka"])
async def test_a_long_list_scrolls_to_each_choice_and_explains_a_refusal(game):
    async with running(plan_for(game, "Ana,bot")) as ui:
        await ui.take_defaults(2)
        await ui.press("1")
        for choice in ui.screen.playback.ask.prompt.choices:
            assert any("▸" in row and choice.label[:20] in row for row in ui.text.split("\n"))
            assert choice.refusal[:20] in ui.text
            await ui.press("down")


class View(SeatView):
    hand: tuple = (2, 9)
    hand_sizes: tuple = (2, 1)
    tricks: tuple = (3, 0)
    on_table: tuple = (4, 7)
    gone: tuple = ()
    leader: int = 1
    doubled: bool = False


def test_a_view_is_read_out_field_by_field_with_the_hand_apart():
    words, setup = field_by_field("tricks"), Setup(("Ana", "Bo"), (), None)
    assert words.secrets(setup, View(0)) == "2, 9"
    assert words.table(setup, View(0)) == [
        "Ana: tricks 3, in hand 2.",
        "Bo: tricks 0, in hand 1.",
        "On table: 4, 7.",
        "Gone: none.",
        "Leader: Bo.",
        "Doubled: no.",
    ]
