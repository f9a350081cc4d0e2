"""What a match is played for, and what follows from it."""

import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.engine.value import replace
from cardgames_tui.library import saving
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.messages import Refused, Rematch, Resign, WantAssist
from cardgames_tui.link.plan import Occasion, Plan, Player
from cardgames_tui.link.remembered import remember_plan
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.tables.seating import asked_for
from tests.server.rig import running_hub, table_for

PLAN = Plan("kanoka", (Player("Ana"), Player("Bo")), occasion=Occasion("cup", "final"))


class Cup:
    fails = False

    def record(self, db, number, match):
        db.execute("INSERT INTO motd VALUES (?)", [match.occasion.key])
        if self.fails:
            raise sqlite3.OperationalError("database or disk is full")

    def note(self, db, number, match):
        return f"{db.execute('SELECT count(*) FROM motd').fetchone()[0]} recorded"


@pytest.fixture
def cup(monkeypatch):
    follower = Cup()
    monkeypatch.setattr(saving, "followers", lambda match: [follower])
    return follower


def sit(link):
    heard = []
    link.open(heard.append)
    return link, heard


def leave_and_finish(library):
    link, heard = sit(library.play_for(PLAN))
    assert heard[-1].notes == ("0 recorded",)
    link.close()
    link, heard = sit(library.play_for(PLAN))
    link.send(Resign(0))
    link.send(WantAssist(0, "none"))
    assert (heard[0].occasion, heard[-1].notes) == (PLAN.occasion, ("1 recorded",))
    link.send(Rematch())
    assert isinstance(heard[-1], Refused)
    link.close()
    assert library.count(None) == 1


async def test_a_resumed_match_is_recorded_once_and_has_no_rematch(home, cup):
    with closing(LocalLibrary()) as library:
        leave_and_finish(library)


async def test_a_guest_plays_a_stored_match_for_an_occasion(home, cup):
    async with running_hub(home) as rig:
        rig.library("Ana")
        leave_and_finish(rig.hub.house.library(rig.hub.accounts.named("Ana")))


async def test_a_guest_goes_on_alone_only_with_a_game_that_is_theirs_and_at_no_table(home):
    async with running_hub(home) as rig:
        rig.pair(best_of=3)
        ana, bo = (rig.hub.house.library(rig.hub.accounts.named(name)) for name in ("Ana", "Bo"))
        sit(ana.play_for(PLAN))[0].close()
        for library, match in ((ana, 1), (bo, 2), (ana, 3)):
            with pytest.raises(Refusal, match="yours alone"):
                library.go_on_alone(match)
        link, heard = sit(ana.go_on_alone(2))
        link.close()
        assert heard[0].occasion == PLAN.occasion


async def test_an_end_that_could_not_be_saved_is_recorded_with_the_next_save(home, cup):
    with closing(LocalLibrary()) as library:
        link, heard = sit(library.play_for(PLAN))
        cup.fails = True
        link.send(Resign(0))
        assert (heard[-1].saved, len(library.unfinished())) == (False, 1)
        cup.fails = False
        link.send(WantAssist(0, "none"))
        assert (heard[-1].notes, library.unfinished()) == (("1 recorded",), [])
        link.close()


def test_a_guest_cannot_say_what_a_table_is_played_for():
    request = table_for("kanoka", "me,Gran")
    request = replace(request, plan=replace(request.plan, occasion=PLAN.occasion))
    with pytest.raises(Refusal, match="played for"):
        asked_for(request, Account("a", "", "Ana", "Ana", 0), "")


async def test_the_history_says_what_a_game_was_played_for(home):
    with closing(LocalLibrary()) as library:
        for format in ("series", "knockout"):
            entries = [Entry(name) for name in ("Ana", "Bo", "Cy")[: 2 + (format != "series")]]
            number = library.organise(Terms(("kanoka",), format, best_of=3), entries)
            sit(library.play_next(number))[0].close()
        sit(library.start(replace(PLAN, occasion=None)))[0].close()
        firsts = [game.summary.split()[0] for game in library.latest(None, 0, 3)]
    assert sorted(firsts) == ["Ana", "Series:", "Tournament:"]


@pytest.mark.parametrize(("typed", "seated"), [("", "Player 1"), ("Ana", "Ana")])
async def test_a_person_has_one_name_in_a_ladder_game_and_in_a_puzzle(home, typed, seated):
    with closing(LocalLibrary()) as library:
        remember_plan(library, Plan("raka", (Player(typed), Player("", "easy"))))
        for link in (library.challenge("kanoka", "pello"), library.puzzle("kanoka", 1)):
            with closing(link):
                first = sit(link)[1][0]
            assert first.setup.names[first.seats[0]] == seated
