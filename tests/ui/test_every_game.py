"""What the screen of every turn-based game must do."""

import gc
import weakref
from random import Random

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.messages import Rematch, Resign
from tests.support.app import plan_for, running

REAL_TIME = {"showdown"}
TURN_BASED = [game for game in GAMES if game not in REAL_TIME]
AWKWARD_NAMES = [
    "[/b][@click=app.quit]",
    "張三李四王五趙六孫七周八",
    "Wolfeschlegelsteinhausen",
    "é",
    "0",
]
KEYS = [*"123456789abcdefghijklmnopstuvwxyz?", "space", "tab", "backspace", "escape"]
KEYS += ["up", "down", "left", "right"] * 4 + ["enter"] * 20

pytestmark = pytest.mark.parametrize("game", TURN_BASED)


async def test_enter_alone_finishes_a_game_and_one_key_starts_a_rematch(game):
    async with running(plan_for(game, "Ana,bot")) as ui:
        await ui.take_defaults(3000)
        assert ui.referee.outcome.reason[:40] in ui.text
        await ui.press("r")
        await ui.reach_decision()
        assert ui.referee.outcome is None
        assert "Pass to" not in ui.text


async def test_old_frames_and_matches_are_freed_without_the_garbage_collector(game):
    async with running(plan_for(game, "Ana,bot"), (120, 40)) as ui:
        await ui.take_defaults(3)
        gc.disable()
        try:
            assert ui.text
            old = weakref.ref(ui.screen.surface.canvas), weakref.ref(ui.referee)
            ui.screen.link.send(Resign(0))
            await ui.reach_decision()
            ui.screen.link.send(Rematch())
            await ui.settle()
            assert ui.text
            assert [one() for one in old] == [None, None]
        finally:
            gc.enable()


async def test_a_shared_screen_opens_behind_the_curtain_when_new_resumed_or_rematched(game):
    async with running(plan_for(game, "Ana,Bo"), speed="normal") as ui:
        assert "Pass to" in ui.text
        await ui.reach_decision()
        decision = ui.screen.playback.ask.prompt
    async with running(resume=True, speed="normal") as ui:
        assert "Pass to" in ui.text
        await ui.reach_decision()
        assert ui.screen.playback.ask.prompt == decision
        await ui.press("escape")
        await ui.click("Resign as")
        await ui.press("2")
        await ui.reach_decision()
        assert "wins!" in ui.text
        await ui.press("r")
        assert "Pass to" in ui.text


async def test_no_frame_shows_a_seat_that_has_not_lifted_the_curtain(game):
    async with running(plan_for(game, "Ana,Bo"), speed="normal") as ui:
        screen, holder, seen = ui.screen, None, set()
        paint_board = screen.board.paint

        def check(area, scene):
            assert screen.playback.eyes in (holder, None)
            seen.add(screen.playback.eyes)
            paint_board(area, scene)

        screen.board.paint = check
        for _ in range(150):
            ui.wait(1)
            if screen.playback.curtain is not None:
                ui.wait(1)
                holder = screen.playback.curtain
            await ui.press("enter")
        assert {0, 1} <= seen


async def test_the_curtain_ignores_keys_at_first(game):
    async with running(plan_for(game, "Ana,Bo")) as ui:
        ui.wait(0.69)
        await ui.press("enter", "space")
        assert "Pass to" in ui.text
        ui.wait(0.02)
        await ui.press("enter")
        assert "Pass to" not in ui.text


async def test_a_key_skips_the_animation_and_does_nothing_else(game):
    async with running(plan_for(game, "Ana,bot"), speed="normal") as ui:
        while not (shot := ui.screen.animator.shot) or ui.screen.board.lets_keys_through(shot):
            await ui.press("enter")
        moves = list(ui.referee.moves_made)
        await ui.press("enter")
        assert ui.screen.animator.shot is None
        assert ui.referee.moves_made == moves


async def test_a_hint_points_at_a_move_and_changes_nothing(game):
    async with running(plan_for(game, "Ana,bot")) as ui:
        await ui.take_defaults(2)
        before = ui.referee.state.copy()
        await ui.press("t")
        assert "Hint: " in ui.text
        assert ui.referee.state == before


async def test_a_small_window_says_what_it_needs_and_loses_nothing(game):
    async with running(plan_for(game, "Ana,bot")) as ui:
        await ui.take_defaults(2)
        before = ui.text
        await ui.resize(79, 24)
        assert "at least 80×24" in ui.text
        await ui.press("enter", "right")
        await ui.resize(1, 1)
        await ui.resize(80, 24)
        assert ui.text == before


async def test_bots_alone_can_be_watched(game):
    async with running(plan_for(game, "bot,bot:random"), speed="normal") as ui:
        for _ in range(60):
            ui.wait(0.4)
        await ui.press("x")
        assert "game over" in ui.text


@pytest.mark.parametrize("size", [(80, 24), (97, 31), (120, 40), (200, 50)])
async def test_random_keys_and_clicks_with_awkward_names_never_crash(game, size):
    rng = Random(size[0])
    names = AWKWARD_NAMES[: GAMES[game].players[-1]]
    async with running(plan_for(game, ",".join(names)), size, "normal") as ui:
        screen = ui.screen
        ui.app.exit = screen.actions.leave = lambda: None
        for _ in range(250):
            ui.wait(rng.choice([0.1, 0.4, 1]))
            if rng.random() < 0.2:
                await ui.click_at(rng.randrange(size[0]), rng.randrange(size[1]))
            else:
                await ui.press(rng.choice(KEYS))
            assert all(len(row.chars) == size[0] for row in screen.surface.canvas.rows)
        assert (
            any(len(log) > 1 for log in screen.playback.logs.values())
            or screen.playback.curtain is not None
        )
