import pytest

from cardgames_tui.engine.lesson import LEARNER
from cardgames_tui.games import GAMES
from cardgames_tui.table.coach import lesson_of
from tests.support.app import running

GUIDED = [game for game, info in GAMES.items() if info.has_lesson]
TURN_BASED = [game for game in GUIDED if game != "showdown"]


def squeezed(text):
    return " ".join(text.split())


async def open_lesson(ui, game):
    await ui.press(*["down"] * list(GAMES).index(game), "g")


async def follow_script(ui, game):
    """Do as the coach says, checking that every word of it is on screen."""
    for beat in lesson_of(GAMES[game]).script:
        if beat.seat == LEARNER:
            await ui.reach_decision()
            assert beat.coaching in squeezed(ui.text)
            await ui.press("t", "enter")
    await ui.reach_decision()


@pytest.mark.parametrize("game", TURN_BASED)
async def test_doing_as_the_coach_says_wins_and_leads_to_a_real_game(game):
    async with running(speed="normal") as ui:
        await open_lesson(ui, game)
        await follow_script(ui, game)
        assert lesson_of(GAMES[game]).closing in squeezed(ui.text)
        await ui.take_defaults(40)
        assert "Rookie wins!" in ui.text
        assert ui.app.library.count(None) == 0
        await ui.press("r")
        await ui.reach_decision()
        assert "Coach · 1 of" in ui.text
        ui.referee.resign(1)
        ui._table.publish()
        await ui.reach_decision()
        await ui.press("enter")
        assert f"{GAMES[game].title} · new game" in ui.text


async def test_showdown_starts_with_no_clock_and_ends_as_a_race():
    lesson = lesson_of(GAMES["showdown"])
    async with running() as ui:
        await open_lesson(ui, "showdown")
        ui.wait(600)
        assert "no clock yet" in ui.text
        await ui.press("s")
        assert "takes WATER, not FIRE" in ui.text
        for beat in lesson.script:
            if beat.seat == LEARNER:
                ui.wait(60)
                assert beat.coaching in squeezed(ui.text)
                move = ui._table.policy.wanted()
                await ui.press("wersdf"[move.zone * 3 + move.slot])
        assert lesson.closing in squeezed(ui.text)
        assert ui.screen.playback.latest.clock.paused
        await ui.press("space")
        assert not ui.screen.playback.latest.clock.paused
        assert ui.referee.now is not None and "Coach" not in ui.text


@pytest.mark.parametrize(
    ("game", "ideas"),
    [
        ("kari-ta", ["face down", "Chain ", "Activate hidden effect", "Defend with"]),
        ("raka", ["Ascend with", "Counter-attack", "Boost with"]),
    ],
)
def test_the_learner_does_each_of_the_hard_things(game, ideas):
    moves = " ".join(beat.move for beat in lesson_of(GAMES[game]).script if beat.seat == LEARNER)
    assert [idea for idea in ideas if idea not in moves] == []


async def test_the_coach_waits_and_points_at_the_move_after_another():
    async with running() as ui:
        await open_lesson(ui, "kanoka")
        await ui.press("6", "enter")
        assert "Allowed, but first try this: Attack with 135." in ui.text
        assert "Coach · 1 of 4" in ui.text
        await ui.press("enter")
        assert "Coach · 2 of 4" in ui.text


@pytest.mark.parametrize("game", GUIDED)
async def test_it_is_offered_once_and_can_be_skipped(game):
    key = str(list(GAMES).index(game) + 1)
    async with running() as ui:
        await ui.press(key)
        assert f"New to {GAMES[game].title}?" in ui.text
        await ui.press("enter", "escape")
        await ui.click("Skip it")
        assert "new game" in ui.text
    async with running() as ui:
        await ui.press(key)
        assert "New to" not in ui.text and "Guided game" in ui.text
        await ui.press("enter")
        assert "new game" in ui.text


async def test_declining_is_remembered_too():
    async with running() as ui:
        await ui.press("1", "2", "escape", "1", "enter")
        assert "new game" in ui.text
