import asyncio
from contextlib import aclosing
from functools import partial
from unittest.mock import patch

import pytest

from cardgames_tui import CardGamesError
from cardgames_tui.library.jobs import MOST_REPORTED, Jobs
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.history import Score
from cardgames_tui.link.jobs import JobReport, follow
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.server.lobby import thinking_time
from cardgames_tui.simulation.unseen import winner_of
from tests.server.rig import running_hub
from tests.support.own_bots import FIRST, write_bot

STOPPED = JobReport([], "That work has been stopped.")


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr("cardgames_tui.link.jobs.POLL_SECONDS", 0)
    monkeypatch.setattr("cardgames_tui.server.lobby.limits.Allowance.spend", lambda *_: True)


def scores(count):
    return [partial(Score, won) for won in range(count)]


def jobs_of(rig, name):
    return rig.hub.house.thinking_time.jobs_of(rig.hub.accounts.named(name).id)


async def all_of(library, job):
    return [score.won async for score in follow(library, job, Score)]


async def test_results_come_in_order_at_home_and_are_handed_over_whole():
    library, kept = LocalLibrary(), []
    job = library._jobs.begin(scores(3), kept.extend)
    assert await all_of(library, job) == [0, 1, 2]
    assert kept == [Score(0), Score(1), Score(2)]


async def test_a_guest_follows_a_job_that_no_other_account_can_read_or_stop(tmp_path):
    async with running_hub(tmp_path) as rig:
        ana, bo = rig.library("Ana"), rig.library("Bo")
        job = jobs_of(rig, "Ana").begin(scores(3))
        bo.stop_job(job.number)
        assert bo.poll_job(job.number, 0) == STOPPED
        assert await all_of(ana, job) == [0, 1, 2]


async def test_a_job_stops_with_its_follower_its_successor_or_its_guest(tmp_path):
    async with running_hub(tmp_path) as rig:
        ana, jobs = rig.library("Ana"), jobs_of(rig, "Ana")
        first, second = jobs.begin(scores(99)), jobs.begin(scores(99))
        assert ana.poll_job(first.number, 0) == STOPPED
        async with aclosing(follow(ana, second, Score)) as results:
            await anext(results)
        assert ana.poll_job(second.number, 0) == STOPPED
        third = jobs.begin(scores(99))
        await rig.drop(ana._line.client)
        assert jobs.poll(third.number, 0).error == STOPPED.error


async def test_thinking_past_the_quota_is_refused_for_that_account_only(tmp_path, monkeypatch):
    monkeypatch.setattr(thinking_time, "_timed", lambda piece: (piece(), 160))
    async with running_hub(tmp_path) as rig:
        ana, bo, got = rig.library("Ana"), rig.library("Bo"), []
        # 320 s of 300 are spent, and 21 come back in 252 s.
        with pytest.raises(CardGamesError, match=r"your 5 minutes an hour .* again in 5 minutes"):
            async for score in follow(ana, jobs_of(rig, "Ana").begin(scores(9)), Score):
                got.append(score.won)
        assert got == [0, 1]
        assert await all_of(bo, jobs_of(rig, "Bo").begin(scores(2))) == [0, 1]


async def test_the_time_that_a_bots_file_takes_is_counted(home):
    write_bot(home, "slow", f"import time\ntime.sleep(1)\n{FIRST}")
    plan = Plan("kanoka", (Player("A", "slow"), Player("B", "easy")))
    thinking = thinking_time.ThinkingTime(asyncio.to_thread)
    with patch("cardgames_tui.server.lobby.limits.monotonic", int):
        await thinking.work("ana", partial(winner_of, plan))
        assert thinking.seconds_left("ana") <= 300 - 1


async def test_a_fault_is_reported_after_all_the_results_before_it(caplog):
    async def at_once(piece):
        return piece()

    jobs = Jobs(at_once)
    job = jobs.begin([*scores(MOST_REPORTED + 1), lambda: 1 / 0])
    await asyncio.sleep(0)
    assert not jobs.poll(job.number, 0).error
    last = jobs.poll(job.number, MOST_REPORTED)
    assert len(last.results) == 1 and "fault in the program" in last.error
    assert "ZeroDivisionError" in caplog.text
