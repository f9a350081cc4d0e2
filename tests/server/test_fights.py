"""A hosted fight between people on different connections."""

import signal
import sys

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.games.kata.rules.zones import PLAYS
from cardgames_tui.link.hosted.lobby import Enter, Ping
from cardgames_tui.link.messages import Pause, Refused, Rematch, Resign, Resume, Tap, Update
from cardgames_tui.server.lobby.people.heartbeat import Heartbeat
from cardgames_tui.server.lobby.tables.racers import FROZEN
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.reproduce import reproduce
from tests.server.guest import hosted
from tests.server.real import Server, eventually, open_table, take_seat
from tests.server.rig import running_hub, table_for
from tests.support.timer import FakeTimer


def clock(client):
    return client.last(Update).clock


async def run(rig, seconds):
    """In steps that add up exactly."""
    for _ in range(round(seconds * 16)):
        await rig.wait(1 / 16)


async def test_a_fight_resumes_and_a_rematch_begins_only_when_both_are_ready(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("showdown")
        bo.send(Pause())
        ana.send(Resume())
        assert (clock(bo).paused, clock(bo).waiting_for) == (True, (1,))
        ana.send(Pause())
        bo.send(Resume())
        assert (clock(bo).paused, clock(bo).waiting_for) == (True, (0,))
        ana.send(Resume())
        assert not clock(bo).paused
        ana.send(Resign(0))
        for request in (Rematch(), Resume()):
            for fighter in (ana, bo):
                assert clock(bo) is None or clock(bo).paused
                fighter.send(request)
        assert not clock(bo).paused


async def test_the_turn_timer_readies_a_fighter_who_keeps_the_other_waiting(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("showdown", turn_seconds=30)
        bo.send(Pause())
        ana.send(Resume())
        await run(rig, 29.5)
        assert clock(ana).paused
        await run(rig, 1)
        assert not clock(ana).paused


async def test_silence_pauses_a_fight_within_two_seconds_until_both_are_ready_again(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("showdown")
        await run(rig, 1)
        bo.lag = None
        await run(rig, 1)
        assert not clock(ana).paused
        await run(rig, 0.75)
        ana.send(Resume())
        assert clock(ana).paused
        assert ana.last(Refused).reason == "Waiting for Bo to come back."
        bo.lag = 0
        await run(rig, 1.5)
        assert (clock(ana).paused, clock(ana).held) == (True, "")


async def test_a_screen_that_stays_silent_is_disconnected_so_that_a_bot_can_stand_in(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("showdown")
        bo.lag = None
        await run(rig, 21)
        assert (bo.farewell, ana.presences) == (FROZEN, ["here", "away"])


async def test_only_fighters_are_pinged_and_only_during_a_fight(home):
    async with running_hub(home) as rig:
        ana, _ = rig.pair("showdown")
        watcher = rig.connect("Cy")
        watcher.send(Enter(ana.table.id))
        await run(rig, 1)
        ana.send(Resign(0))
        await run(rig, 1)
        assert (len(ana.all(Ping)), len(watcher.all(Ping))) == (4, 0)


async def test_a_lagging_fighters_tap_wins_if_it_was_first_and_the_record_reproduces_it(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("showdown")
        bo.lag = 0.125
        await run(rig, 3.5)
        ana.send(Tap(0, PLAYS[0], 0))
        await run(rig, 1 / 16)
        bo.send(Tap(1, PLAYS[0], 0))
        await run(rig, 0.125)
        bo.send(Pause())
        bo.send(Tap(1, PLAYS[1], 0))
        referee = rig.referee(ana)
        assert [one.seat for one in referee.decisions if one.kind == "tap"] == [1, 0]
        again = Referee(referee.info, referee.setup, referee.stream.seed)
        list(reproduce(again, referee.decisions))
        assert again.state == referee.state


def test_one_slow_answer_is_not_lag():
    timer, lags = FakeTimer(), iter([0.02, 0.02, 0.9, 0.02, 0.02])
    heartbeat = Heartbeat(timer, lambda: timer.call_later(next(lags), heartbeat.answered), None)
    seen = set()
    heartbeat.start(lambda: seen.add((heartbeat.lag, heartbeat.is_silent)))
    timer.wait(2000)
    assert seen == {(0, False), (20, False)}


async def test_the_screen_says_who_is_ready_and_a_dialog_takes_readiness_back(tmp_path):
    async with hosted(tmp_path / "server") as ana:
        bo = ana.friend("Bo", "showdown")
        bo.send(table_for("showdown"))
        ana.client.enter(bo.table.id, ready=True)
        await ana.until("Press Space when you are ready")
        await ana.press("space", until="Ana is ready. Waiting for Bo…")
        await ana.press("?")
        await ana.until(lambda: not clock(bo).waiting_for)
        bo.send(Resume())
        await ana.press("escape", until="Bo is ready. Press Space when you are.")
        await ana.press("enter")
        await ana.until(lambda: not clock(bo).paused)


@pytest.mark.skipif(sys.platform != "linux", reason="the server is tested on Linux")
def test_a_frozen_ssh_client_and_a_frozen_terminal_each_hold_a_real_fight(tmp_path):
    def shows(text, *also_reading):
        for terminal in (ana, *also_reading):
            terminal.pause(0.02)
        return text in ana.text

    held = "Waiting for Bo to come back."
    with Server(tmp_path) as server, server.ssh("Ana") as ana, server.ssh("Bo") as bo:
        take_seat(bo, open_table(ana, list(GAMES).index("showdown") + 1))
        eventually(lambda: shows("Press Space when", bo))
        # So far Bo's terminal has answered nothing, and only his client can fall silent.
        bo.process.send_signal(signal.SIGSTOP)
        eventually(lambda: shows(held))
        bo.process.send_signal(signal.SIGCONT)
        eventually(lambda: shows("Press Space when", bo))
        # One that has answered is expected to go on.
        bo.send("\x1b[1;1R")
        eventually(lambda: shows(held, bo))
        bo.answers = True
        eventually(lambda: shows("Press Space when", bo))
        assert "Bo left" not in server.output
