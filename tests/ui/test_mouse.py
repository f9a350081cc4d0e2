"""The mouse does the same on every table."""

import pytest
from textual import events

from tests.support.app import plan_for, running

TURN_BASED = ["kanoka", "kari-ta", "raka", "kata-basic"]


def board_places(ui):
    """The middle of everything that can be clicked above the log, prompt and keys."""
    regions = [region for region, _ in ui.screen.surface.current().hotspots]
    return [tuple(map(int, one.center)) for one in regions if one.area and one.bottom <= 25]


@pytest.mark.parametrize("game", TURN_BASED)
async def test_a_first_click_never_plays_and_a_second_does(game):
    async with running(plan_for(game, "Ana,bot:random"), size=(100, 30)) as ui:
        await ui.take_defaults(3)
        ui.wait(1)
        answers, board = [], ui.screen.board
        board.answer = answers.append
        for x, y in board_places(ui):
            board.begin_decision(ui.screen.playback.ask, ui.screen.playback.view)
            ui.screen.repaint()
            await ui.click_at(x, y)
            assert not answers
            if ui.screen is not ui.app.page:
                await ui.press("escape")
        for x, y in board_places(ui):
            await ui.click_at(x, y)
            await (ui.click_at(x, y) if ui.screen is ui.app.page else ui.press("escape"))
        assert answers


async def test_the_wheel_scrolls_the_log_or_the_hand_whichever_is_under_it():
    async with running(plan_for("kanoka", "Ana,bot:random"), size=(100, 30)) as ui:
        await ui.take_defaults(6)
        (hand, _), (log, _) = ui.screen.surface.current().scrolls
        cursor = ui.screen.board._cursor
        await ui.press("1")
        await ui.mouse(*log.offset, events.MouseScrollUp, events.MouseScrollUp)
        assert ("↓ 2 more" in ui.text, cursor.stop) == (True, 0)
        await ui.mouse(*hand.offset, events.MouseScrollDown)
        assert ("↓ 2 more" in ui.text, cursor.stop) == (True, 1)
        await ui.mouse(*hand.offset, *[events.MouseScrollUp] * 3)
        assert cursor.stop == 0
        await ui.press("enter")
        assert "↓ 2 more" not in ui.text
