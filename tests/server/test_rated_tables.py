"""Ratings on a server: the leaderboard, and what absence, stand-ins and the clock do to them."""

import pytest

from cardgames_tui.link.history import Score
from cardgames_tui.link.hosted.lobby import AtTable, Enter, HandToBot, Leave
from cardgames_tui.link.messages import Rematch, Resign, Seated, Update, WantHint
from cardgames_tui.server.lobby import limits
from tests.server.rig import on_turn, running_hub, table_for
from tests.server.test_club_screens import Reader


def ratings(rig, game="kanoka"):
    return {one.name: one.rating for one in rig.library("Host").ratings(game) if one.games}


def resign(client):
    client.send(Resign(client.last(Seated).seats[0]))


def both_move(rig, **terms):
    """The one whose turn it then is, and the other."""
    pair = rig.pair(**terms)
    for _ in pair:
        on_turn(*pair)[0].take_default()
    return on_turn(*pair)


async def test_the_leaderboard_is_everybodys_and_a_head_to_head_only_ones_own(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair(private=False)
        resign(bo)
        assert ana.last(Update).notes == ("Rating: Ana 1598 (+98), Bo 1402 (-98)",)
        await rig.crash()
        back = rig.connect("Ana")
        assert back.last(Update).notes == ana.last(Update).notes
        back.send(Leave())
        library = rig.library("Ana")
        assert [one.name for one in library.ratings("kanoka") if one.is_own] == ["Ana"]
        own, other = (library.profile("kanoka", name) for name in ("Ana", "Bo"))
        assert (list(own.course), list(own.against)) == ([1500, 1598], [("Bo", Score(1))])
        assert (list(other.course), list(other.against)) == ([1500, 1402], [])
        cy = await Reader(rig, "Cy").arrive()
        heard = await cy.type("ratings kanoka")
        assert "Ana: 1598, provisional, after 1 game" in heard and "against" not in heard
        assert "Nobody is rated yet" in await cy.type("ratings raka")


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (table_for("raka", "me,open,bot"), "Rated"),
        (table_for("raka", "me,Gran,open"), "Not rated: a shared keyboard"),
        (table_for(rules={"life": 5}), "Not rated: house rules"),
    ],
)
async def test_a_waiting_table_says_what_the_game_then_says(home, table, said):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        ana.send(table)
        assert ana.last(AtTable).rated == said
        rig.connect("Bo").send(Enter(ana.table.id))
        assert ana.last(Update).notes == (said,)


@pytest.mark.parametrize(
    ("most", "said"), [("guide", "Not rated: help is set to guide"), ("preview", "Rated")]
)
async def test_a_guide_is_known_before_anybody_says_ready(home, most, said):
    async with running_hub(home) as rig:
        rig.library("Bo").remember("assist", ["guide"])
        ana = rig.connect("Ana")
        ana.send(table_for(most_assist=most))
        bo = await Reader(rig, "Bo").arrive()
        assert f"\n{said}.\n" in await bo.type("", "tables", "1")
        assert ana.last(AtTable).rated == said
        assert f"\n{said}\n" in await bo.type("ready")


async def test_a_hint_is_remembered_over_a_restart_and_forgotten_by_the_rematch(home):
    async with running_hub(home) as rig:
        mover, other = both_move(rig)
        mover.send(WantHint(mover.ask.seat, mover.ask.number))
        assert other.last(Update).notes == (f"Rated; no gain for {mover.name}",)
        await rig.crash()
        mover, other = rig.connect(mover.name), rig.connect(other.name)
        resign(other)
        assert ratings(rig) == {}
        mover.send(Rematch())
        other.send(Rematch())
        resign(other)
        assert ratings(rig) == {mover.name: 1598, other.name: 1402}


@pytest.mark.parametrize("absentee_wins", [False, True])
async def test_a_stand_in_spares_nobody_a_loss_and_earns_nobody_a_win(home, absentee_wins):
    async with running_hub(home) as rig:
        here, away = both_move(rig)
        await rig.drop(away)
        here.send(HandToBot(1 - here.ask.seat))
        await rig.wait(121)
        loser = here if absentee_wins else rig.connect(away.name)
        resign(loser)
        gained = {} if absentee_wins else {here.name: 1598}
        assert ratings(rig) == {loser.name: 1402, **gained}


async def test_the_third_time_out_is_help(home):
    async with running_hub(home) as rig:
        idle, other = both_move(rig, turn_seconds=30)
        for _ in range(3):
            while other.ask:
                other.take_default()
            assert other.last(Update).notes == ("Rated",)
            await rig.wait(31)
        assert other.last(Update).notes == (f"Rated; no gain for {idle.name}",)


async def test_a_table_that_expires_is_lost_by_whoever_kept_it_waiting(home, monkeypatch):
    async with running_hub(home) as rig:
        awaited, other = both_move(rig)
        awaited.send(Leave())
        other.send(Leave())
        assert ratings(rig) == {}
        monkeypatch.setitem(limits.IDLE_SECONDS, "playing", -1)
        rig.hub.tidy()
        assert ratings(rig) == {awaited.name: 1402, other.name: 1598}


async def test_a_table_that_is_called_off_costs_nobody(home):
    async with running_hub(home) as rig:
        both_move(rig)
        rig.hub.rooms.remove(next(iter(rig.hub.rooms)))
        assert ratings(rig) == {}
