import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.assist import remembered_assists
from cardgames_tui.link.messages import Resign
from tests.support.app import plan_for, running
from tests.support.fight_app import fighting


async def test_each_person_chooses_in_the_form_and_it_is_remembered():
    async with running(assist=None) as ui:
        await ui.press("1", "2", "A", "down")
        assert "Seat 2's help" not in ui.text
        await ui.press("left", "left", "left", "B", "down", "down", "right", "enter")
        assert ui.screen.playback.latest.assists == {0: "preview", 1: "none"}
    async with running(resume=True, assist=None) as ui:
        assert ui.screen.playback.latest.assists == {0: "preview", 1: "none"}


async def test_the_game_menu_changes_the_decision_in_hand():
    async with running(plan_for("kanoka", seed=2), (100, 30), assist=None) as ui:
        await ui.reach_decision()
        assert "If Ana defends with 425" in ui.text
        assert "you lose 3 life" in ui.text
        await ui.press("escape", "3")
        assert "Help: guide" in ui.text
        await ui.press("escape")
        assert "If Ana defends with 438" in ui.text
        await ui.press("escape", "3", "escape")
        assert "If Ana defends with 425" in ui.text
        assert [word for word in ("lose 3", "holds", "Defense 5") if word in ui.text] == []
        assert remembered_assists(ui.app.library)[0] == "none"


@pytest.mark.parametrize(
    ("game", "preview"), [("kari-ta", "Forecast"), ("raka", " would "), ("kata-basic", "If you")]
)
@pytest.mark.parametrize("assist", ["preview", "none"])
async def test_a_board_foretells_nothing_with_no_help(game, preview, assist):
    async with running(plan_for(game), assist=assist) as ui:
        shown = ""
        for _ in range(12):
            await ui.take_defaults(1)
            shown += ui.text
        assert (preview in shown) == (assist == "preview")


async def test_a_fight_lights_keys_only_for_a_fighter_with_the_guide():
    async with fighting(plan_for("showdown", "Ana,Bo")) as ui:
        ui.wait(3500)
        lit = ui.text.count("◂")
        await ui.press("escape", "3", "escape", "enter")
        ui.wait(3500)
        assert 0 < ui.text.count("◂") < lit
        await ui.press("escape", "4", "4", "escape", "enter")
        ui.wait(3500)
        assert ui.screen.playback.latest.assists == {0: "none", 1: "preview"}
        assert "◂" not in ui.text


@pytest.mark.parametrize(("key", "assist"), [("enter", "preview"), ("2", "guide")])
async def test_the_guide_is_offered_after_a_guided_game(key, assist):
    async with running(assist=None) as ui:
        ui.app.open_lesson(GAMES["kanoka"])
        await ui.settle()
        ui.screen.link.send(Resign(0))
        await ui.reach_decision()
        await ui.press("enter")
        assert "Keep a guide in real games?" in ui.text
        await ui.press(key, "enter")
        assert ui.screen.playback.latest.assists == {0: assist}
