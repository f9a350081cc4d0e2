"""A table does not wait for anybody to close a dialog."""

import pytest

from cardgames_tui.engine.moves import Move
from cardgames_tui.games import GAMES
from cardgames_tui.link.messages import Answer, Rematch, Resign, Resume, WantHint
from cardgames_tui.ui.widgets.dialogs import TextDialog
from cardgames_tui.ui.widgets.text_field import TextField
from tests.support.app import plan_for, running
from tests.support.fight_app import fighting

DIALOGS = [(game, ["escape"]) for game in GAMES] + [
    ("kanoka", ["l"]),
    ("kanoka", ["?"]),
    ("kanoka", ["escape", "4"]),
    ("kanoka", ["escape", "5"]),
    ("kari-ta", ["i"]),
    ("raka", ["c"]),
    ("showdown", ["tab"]),
    ("showdown", ["tab", "2"]),
]


async def start_typing(ui):
    field = TextField(longest=40)
    ui.app.push_screen(TextDialog("Chat", field, print))
    await ui.settle()
    await ui.type("back in")
    return field


async def tell(ui, request):
    ui.app.page.link.send(request)
    await ui.settle()
    ui.app.page.surface._paint_afresh()
    assert ui.text.strip()


@pytest.mark.parametrize(("game", "keys"), DIALOGS, ids=str)
async def test_any_message_is_safe_under_any_dialog(game, keys):
    async with running(plan_for(game, "Ana,bot"), speed="normal") as ui:
        page = ui.screen
        if not GAMES[game].race:
            await ui.reach_decision()
        await ui.press(*keys)
        if ask := page.playback.ask:
            await tell(ui, WantHint(ask.seat, ask.number))
            await tell(ui, Answer(ask.seat, ask.number, Move()))
            assert page.remark[1] == "bold bad"
        await tell(ui, Resign(0))
        assert page.covered
        await tell(ui, Rematch())
        assert page.seated.setup.run.games == 1
        assert ui.referee.outcome is None


@pytest.mark.parametrize("players", ["Ana,bot", "Ana,Bo", "bot,bot"])
async def test_a_rematch_leaves_a_half_typed_line_alone(players):
    async with running(plan_for("kanoka", players), speed="normal") as ui:
        field = await start_typing(ui)
        if players != "bot,bot":
            await tell(ui, Resign(0))
        await tell(ui, Rematch())
        await ui.type(" 5 min")
        assert (field.value, ui.app.page.seated.setup.run.games) == ("back in 5 min", 1)


async def test_a_question_about_one_match_does_not_resign_the_next():
    async with running(plan_for("kanoka", "Ana,bot")) as ui:
        await ui.press("escape", "4")
        assert "Resign?" in ui.text
        await start_typing(ui)
        await tell(ui, Resign(0))
        await tell(ui, Rematch())
        await ui.press("escape", "2")
        assert (ui.screen, ui.referee.outcome) == (ui.app.page, None)


async def test_a_rematch_closes_a_question_about_the_last_match():
    async with running(plan_for("kanoka", "Ana,bot")) as ui:
        await ui.press("escape", "4")
        await tell(ui, Resign(0))
        await tell(ui, Rematch())
        assert "Resign?" not in ui.text


async def test_a_step_waits_under_a_dialog():
    async with running(plan_for("kanoka", "Ana,bot"), speed="normal") as ui:
        page = ui.screen
        await ui.reach_decision()
        ask = page.playback.ask
        await ui.press("l")
        await tell(ui, Answer(ask.seat, ask.number, ask.prompt.choices[0].move))
        ui.wait(60)
        assert page.animator.shot is None
        await ui.press("escape")
        assert page.animator.shot is not None


async def test_the_far_fighter_cannot_start_the_clock_on_somebody_who_is_typing():
    async with fighting(plan_for("showdown", "Ana,Bo"), hosted=True) as ui:
        field = await start_typing(ui)
        await tell(ui, Resume())
        await ui.type(" 5 min")
        assert field.value == "back in 5 min"
        assert ui.app.page.playback.latest.clock.paused
