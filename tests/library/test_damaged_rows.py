"""A value of the wrong kind, in a row that has no checksum, is passed over or refused in words."""

import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.link.campaign import NewRun
from cardgames_tui.link.competition import Entry, Terms
from tests.server.rig import running_hub
from tools.soak.surroundings import no_stray_failure


def damage(home, change):
    with closing(sqlite3.connect(home / "server" / "cardgames.db")) as db, db:
        db.execute(f"UPDATE {change}")


@pytest.mark.parametrize(
    "change",
    [
        "draft_clocks SET entrant = 99",
        "draft_clocks SET due = 'x', missed = 'x', pack = x'ff'",
        "draft_clocks SET due = 9e999",
        "draft_cards SET clan = x'ff', points = 9e999",
    ],
)
async def test_a_draft_goes_on(home, change):
    async with running_hub(home) as rig:
        with no_stray_failure():
            ana = rig.library("Ana")
            terms = Terms(("kari-ta",), "knockout", turn_seconds=60, packs="draft")
            ana.begin_competition(ana.organise(terms, [Entry(""), Entry("", "easy")]))
            (seat,) = ana.competition(1).own
            damage(home, f"{change} WHERE entrant = {seat}" if "clocks" in change else change)
            await rig.wait(1)
            view = ana.draft(1, seat)
            assert ana.draft_cards(1)
            assert len(ana.pick(1, seat, len(view.picks), view.pack[0]).picks) > len(view.picks)


async def test_the_camp_opens_and_the_daily_run_can_be_begun(home):
    async with running_hub(home) as rig:
        ana, bo = rig.library("Ana"), rig.library("Bo")
        ana.begin_run(NewRun(daily=True))
        damage(home, "campaign_runs SET summary = x'1bff', points = 'x', wins = 0.5, ending = 7")
        damage(home, "campaign_runs SET deals = 'x'")
        assert [(run.about, run.ending) for run in ana.camp().runs] == [("\ufffd", "left")]
        assert [(one.points, one.wins) for one in bo.camp().scores] == [(0, 0)]
        assert bo.begin_run(NewRun(daily=True)).ending is None
        damage(home, "campaign_runs SET ending = 'won', rank = 'x'")
        assert {outset.best for outset in ana.camp().outsets} == {0}
