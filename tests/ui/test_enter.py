"""A held Enter never lifts a curtain or plays a card."""

import asyncio

import pytest
from textual import events

from cardgames_tui.ui.enter_guard import EnterGuard, Verdict
from tests.support.app import plan_for, running


async def strike(ui, *times, key="enter"):
    """Send keys as if the terminal had delivered them at these times."""
    for time in times:
        event = events.Key(key, None)
        event.time = time
        await ui.send(event)
        ui.wait(1)


def test_an_enter_is_judged_by_the_time_since_the_last():
    guard = EnterGuard()
    verdicts = [guard.enter(time) for time in (0, 0.14, 0.28, 0.44, 1.15)]
    assert verdicts == [
        Verdict.PRESSED,
        Verdict.REPEAT,
        Verdict.REPEAT,
        Verdict.DOUBTFUL,
        Verdict.PRESSED,
    ]


@pytest.mark.parametrize("delay", [0.25, 0.5, 0.66])
@pytest.mark.parametrize("players", ["Ana,bot", "Ana,Bo"])
async def test_a_held_enter_acts_once(players, delay, monkeypatch):
    monkeypatch.setattr("cardgames_tui.ui.input_queue.WAIT_SECONDS", 600)
    async with running(plan_for("kanoka", players, 3)) as ui:
        await ui.reach_decision()
        await strike(ui, 0, *(delay + 0.033 * repeat for repeat in range(30)))
        await strike(ui, 5, key="f1")
        assert ui.referee.moves_made[0] == 1
        assert ("Pass to Bo" in ui.text) == (players == "Ana,Bo")


async def test_quick_deliberate_enters_all_count_and_keep_their_order():
    async with running(plan_for("kanoka", "Ana,bot", 3)) as ui:
        await strike(ui, 0, 0.3, 0.6)
        await strike(ui, 0.65, key="f1")
        assert ui.referee.moves_made[0] == 3
        await strike(ui, 2, 2.3)
        async with asyncio.timeout(30):
            while ui.referee.moves_made[0] < 5:
                await asyncio.sleep(0.01)
