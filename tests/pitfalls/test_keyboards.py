"""The keys of the common layouts work by position."""

from contextlib import closing

import pytest

from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.ui.games.kata.controls import CUSTOM, Controls
from cardgames_tui.ui.keymap import STANDARD, by_position
from cardgames_tui.ui.screens.settings import SettingsScreen
from tests.support.app import plan_for, running
from tests.support.fight_app import fighting
from tests.support.fights import FIRE

LATIN = "wertyuiopasdfghjklzxcvbnm"
LAYOUTS = {
    "Russian": "цукенгшщзфывапролдячсмить",
    "Ukrainian": "цукенгшщзфівапролдячсмить",
    "Greek": "ςερτυθιοπασδφγηξκλζχψωβνμ",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_letter_stands_for_the_latin_one_on_its_key(layout):
    assert by_position(LAYOUTS[layout]) == LATIN
    # Greek has one capital for two keys.
    assert by_position(LAYOUTS[layout][1:].upper()) == LATIN[1:].upper()


@pytest.mark.parametrize("key", "ыσ")
async def test_a_letter_works_in_a_menu(key):
    async with running() as ui:
        await ui.press(key)
        assert isinstance(ui.screen, SettingsScreen)


async def test_a_letter_and_an_own_key_work_at_the_table():
    async with running(plan_for("kanoka")) as ui:
        ui.app.prefer(replace(ui.app.preferences, keymap=STANDARD.bound("l", "x").bound("t", "ж")))
        await ui.reach_decision()
        screens = []
        for key in ("l", "д", "Λ", "ч"):
            await ui.press(key)
            screens.append(ui.text)
            assert ui.screen is not ui.app.page
            await ui.press("escape")
        assert len(set(screens)) == 1
        await ui.press("ж")
        assert "Hint" in ui.text


async def test_typed_text_stays_as_it_is():
    async with running() as ui:
        ui.app.open_setup(find_game("kanoka"))
        await ui.settle()
        await ui.type("Женяσ")
        assert "Женяσ" in ui.text


@pytest.mark.parametrize(
    ("controls", "keys"),
    [(Controls(), "цο"), (Controls(CUSTOM, "цукываuiojkl"), "цo")],
    ids=["by position", "chosen in Cyrillic"],
)
async def test_showdowns_keys_work(controls, keys):
    with closing(LocalLibrary()) as library:
        controls.save(library)
    async with fighting(plan_for("showdown", "Ana,Bo", 4)) as ui:
        ui.wait(4000)
        ui.lay_out([FIRE] * 3, [FIRE] * 3)
        before = len(ui.screen.playback.log)
        await ui.hit(keys)
        assert {line.split()[0] for line in ui.screen.playback.log[before:]} >= {"Ana", "Bo"}


async def test_a_fight_is_paused_before_the_program_is_suspended():
    async with fighting(plan_for("showdown")) as ui:
        ui.wait(4000)
        ui.app.app_suspend_signal.publish(ui.app)
        ui.wait(5000)
        assert ui.referee.now == 4000 and ui.screen.playback.latest.clock.paused
