import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.ui.games import words_for
from cardgames_tui.ui.rulebook import rules_text
from tests.support.app import plan_for, running


def at_the_end(ui):
    return ui.screen.focused.is_vertical_scroll_end


@pytest.mark.parametrize("game", [game for game in GAMES if game != "showdown"])
async def test_the_rules_open_at_the_section_for_the_phase_in_play(game):
    sections = set()
    async with running(plan_for(game, "Ana,bot")) as ui:
        for _ in range(12):
            await ui.take_defaults(1)
            if ui.screen.playback.ending:
                break
            scene = ui.screen.scene()
            section = words_for(GAMES[game]).section(scene.view, ui.screen.board.heading(scene)[1])
            await ui.press("?")
            lines = [line.strip().split("  ")[0] for line in ui.text.splitlines()]
            assert lines[1] == section or (at_the_end(ui) and section in lines)
            await ui.press("escape")
            sections.add(section)
    assert len(sections) >= (2 if game in ("kari-ta", "raka") else 1)


async def test_the_rules_of_a_fight_open_at_the_fight():
    async with running(plan_for("showdown", "Ana,bot")) as ui:
        await ui.press("?")
        assert ui.text.splitlines()[1].strip().split("  ")[0] == "A fight"


@pytest.mark.parametrize("info", GAMES.values(), ids=GAMES)
def test_our_rulings_stand_apart_from_the_designers_rules(info):
    assert "\n## Our rulings\n" in rules_text(info)
