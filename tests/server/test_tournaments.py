"""The hub's rules for series and tournaments."""

import asyncio

import pytest

from cardgames_tui.competition.progress import Progress
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.hosted.lobby import (
    Agenda,
    ChooseDeck,
    Enter,
    FreeSeat,
    Leave,
    Notice,
    Say,
)
from cardgames_tui.link.hosted.pace import DAY, HOUR, MINUTE, NO_SHOW
from cardgames_tui.link.messages import Rematch, Resign, Seated, Update
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.competitions.director import WARNING
from tests.server.rig import running_hub, table_for

CUP = Terms(("kanoka",), "knockout", turn_seconds=300)
ME = [Entry("")]


class Club:
    """Each person has one connection, and a library that is run for them in the hub."""

    def __init__(self, rig, names):
        self.rig, self.number = rig, 1
        self.people = {name: rig.connect(name) for name in names.split()}

    def library(self, name):
        return self.rig.hub.house.library(self.rig.hub.accounts.named(name))

    async def begin(self, terms=CUP, bots=()):
        first, *others = self.people
        self.number = self.library(first).organise(terms, [*ME, *(Entry("", one) for one in bots)])
        for name in others:
            self.library(name).sign_up(self.number, None)
        self.library(first).begin_competition(self.number)
        await self.looked_at()
        return [self.people.get(name) for name in self.now.names]

    async def looked_at(self):
        self.rig.hub.house.progressed(self.number)
        await self.rig.wait()

    @property
    def now(self):
        return Progress(self.rig.hub.house.competitions.get(self.number))

    def sit(self, *people):
        for person in people:
            person.send(Leave())
            person.send(Enter(called_to(person).id))

    async def lose(self, loser, winner):
        self.sit(loser, winner)
        loser.send(Resign(loser.last(Seated).seats[0]))
        await self.rig.wait()


def called_to(person):
    return next(mine.table for mine in person.last(Agenda).tables if mine.table.stage != "over")


async def test_people_sign_up_tables_open_by_themselves_and_anybody_can_watch(home):
    async with running_hub(home) as rig:
        ana, bo, cy, fan = (rig.library(name) for name in ("Ana", "Bo", "Cy", "Fan"))
        number = ana.organise(CUP, ME)
        assert (await rig.lobby(fan._line.client)).sign_ups == 1
        bo.sign_up(number, None)
        with pytest.raises(CardGamesError, match="not 2"):
            ana.begin_competition(number)
        cy.sign_up(number, None)
        with pytest.raises(CardGamesError, match="Only Ana"):
            bo.begin_competition(number)
        ana.begin_competition(number)
        await rig.wait()
        seen = fan.competition(number)
        assert (seen.own, len(bo.competition(number).own)) == ((), 1)
        (table,) = seen.tables.values()
        watcher = fan._line.client
        watcher.send(Enter(table))
        assert [seat.name for seat in watcher.table.seats] == Progress(seen).names[1:]
        assert watcher.table.watchers == 1
        with pytest.raises(CardGamesError, match="only yourself"):
            fan.withdraw(number, 0)
        with pytest.raises(CardGamesError, match="has begun"):
            fan.sign_up(number, None)


@pytest.mark.parametrize(("limit", "grace"), [(MINUTE, 2 * MINUTE), (DAY, 12 * HOUR)])
async def test_the_next_on_the_list_organises_while_the_first_is_away(home, limit, grace):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy")
        club.library("Ana").organise(replace(CUP, turn_seconds=limit), [*ME, Entry("", "easy")])
        bo, cy = club.library("Bo"), club.library("Cy")
        bo.sign_up(1, None)
        cy.sign_up(1, None)
        await rig.drop(club.people["Ana"])
        await rig.wait(grace - 10)
        rig.hub.tidy()
        with pytest.raises(CardGamesError, match="Only Ana"):
            bo.begin_competition(1)
        club.people["Bo"].send(Say("Where is Ana?"))
        await rig.wait(11)
        with pytest.raises(CardGamesError, match="Only Bo"):
            cy.begin_competition(1)
        back = rig.connect("Ana")
        assert bo.competition(1).organiser == 0
        await rig.drop(back)
        await rig.wait(grace + 1)
        bo.withdraw(1, 0)
        bo.begin_competition(1)
        assert sorted(club.now.names) == ["Bo", "Cy", "Easy bot"]


@pytest.mark.parametrize(("limit", "idle"), [(MINUTE, 10 * MINUTE), (DAY, 12 * HOUR)])
async def test_the_next_may_begin_too_while_the_organiser_is_connected_but_idle(home, limit, idle):
    async with running_hub(home) as rig:
        ana, bo = rig.library("Ana"), rig.library("Bo")
        ana.organise(replace(CUP, turn_seconds=limit), [*ME, Entry("", "easy")])
        bo.sign_up(1, None)
        await rig.wait(idle - 1)
        assert (ana.competition(1).organiser, bo.competition(1).organiser) == (0, 0)
        await rig.wait(2)
        assert (ana.competition(1).organiser, bo.competition(1).organiser) == (0, 2)
        ana._line.client.send(Say("Back"))
        assert bo.competition(1).organiser == 0
        await rig.wait(idle + 1)
        bo.begin_competition(1)
        assert ana.competition(1).begun


async def test_a_restart_gives_an_organiser_the_whole_time_to_come_back(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo")
        club.library("Ana").organise(CUP, ME)
        club.library("Bo").sign_up(1, None)
        await rig.wait(HOUR)
        await rig.crash()
        bo = rig.library("Bo")
        assert bo.competition(1).organiser == 0
        await rig.wait(2 * MINUTE + 1)
        assert bo.competition(1).organiser == 1


async def test_a_tournament_outlives_a_crash_and_counts_each_game_once(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy Di")
        a, b, c, d = await club.begin()
        await club.lose(d, a)
        club.sit(b, c)
        names = club.now.names
        await rig.crash()
        await rig.wait(1)
        assert (len(club.now.competition.results), len(club.now.competition.tables)) == (1, 2)
        a, b, c = (rig.connect(name) for name in names[:3])
        c.send(Resign(c.last(Seated).seats[0]))
        await rig.wait()
        await club.lose(a, b)
        assert b.last(Update).notes[0] == f"{names[1]} is the champion"
        assert len(club.now.competition.results) == 3


@pytest.mark.parametrize("leaves_the_table", [True, False])
async def test_somebody_who_is_out_is_told_of_the_champion_once(home, leaves_the_table):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy")
        a, b, c = await club.begin()
        fan = rig.connect("Fan")
        await club.lose(c, b)
        if leaves_the_table:
            c.send(Leave())
        await club.lose(a, b)
        await club.looked_at()
        assert c.all(Notice) == [Notice(f"Kanoka knockout: {b.name} is the champion.")]
        assert b.all(Notice) == fan.all(Notice) == []


async def test_a_seat_in_a_tournament_is_kept_with_its_deck_and_has_no_rematch(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy")
        _, b, c = await club.begin(replace(CUP, games=("kari-ta",)))
        b.game = c.game = "kari-ta"
        table = called_to(b).id
        b.send(Enter(table))
        b.send(ChooseDeck(0, "any"))
        assert "keep the deck" in b.notice
        b.send(Leave())
        b.send(FreeSeat(table, 0))
        assert "withdraw" in b.notice
        await club.lose(b, c)
        b.send(Rematch())
        assert "no rematch" in b.notice


async def test_a_no_show_is_warned_and_forfeits_after_five_minutes(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy")
        a, b, c = await club.begin()
        club.sit(b)
        for _ in range(NO_SHOW // 5 - 1):
            await rig.wait(5)
        assert (club.now.competition.results, c.all(Notice)) == ((), [Notice(WARNING)])
        await rig.wait(5)
        await rig.wait()
        assert [(one.kind, one.entrant) for one in club.now.competition.results] == [("absent", 2)]
        assert called_to(a) == called_to(b)
        assert b.notice == f"That game is off: {b.name} has a walkover against {c.name}."


async def test_somebody_away_from_a_game_for_five_minutes_resigns_it(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy")
        _, b, c = await club.begin()
        club.sit(b, c)
        await rig.drop(c)
        for seconds in (5, NO_SHOW, 0):
            await rig.wait(seconds)
        assert b.last(Update).ending.outcome.winners == b.last(Seated).seats
        assert "walkover" in b.last(Update).notes[0]
        assert len(club.now.competition.results) == 1


async def test_nobody_is_a_no_show_while_none_of_the_players_is_on_the_server(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy")
        for person in await club.begin():
            await rig.drop(person)
        for seconds in (5, 2 * NO_SHOW, 5):
            await rig.wait(seconds)
        assert club.now.competition.results == ()


async def test_the_people_of_a_table_that_nobody_comes_to_for_days_are_out(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Ana Bo Cy")
        await club.begin()
        (room,) = rig.hub.rooms
        room.seating.idle_since -= DAY
        rig.hub.tidy()
        assert not club.now.is_over
        room.seating.idle_since -= 3 * DAY
        rig.hub.tidy()
        assert club.now.champions == [0]


async def test_the_server_plays_the_bots_games_and_a_withdrawal_closes_its_table(home):
    async with running_hub(home) as rig:
        ana = rig.library("Ana")
        number = ana.organise(replace(CUP, format="round-robin"), [*ME, Entry("", "random")])
        ana.add_bot(number, "random")
        ana.begin_competition(number)
        await rig.wait()
        ana.withdraw(number, ana.competition(number).own[0])
        while not Progress(rig.hub.house.competitions.get(number)).is_over:
            await asyncio.to_thread(int)
            await rig.wait()
        await rig.wait()
        assert len(rig.hub.rooms) == 0
        assert ana.competition(number).entrants[Progress(ana.competition(number)).champions[0]].bot


async def test_a_table_for_the_best_of_three_becomes_a_series_on_the_same_terms(home):
    async with running_hub(home) as rig:
        club = Club(rig, "Fan")
        ana, bo = rig.pair(best_of=3, hints=False)
        assert ana.last(Update).notes[0] == "Game 1 of 3: Ana 0–0 Bo"
        bo.send(Resign(1))
        await rig.wait()
        await club.lose(bo, ana)
        assert (ana.last(Seated).setup.names, ana.last(Seated).hints) == (("Bo", "Ana"), False)
        assert ana.last(Update).notes[0] == "Ana wins the series 2–0"
        assert club.library("Fan").competitions() == []


async def test_a_private_series_is_known_only_to_its_players(home):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        ana.send(table_for(seats="me,Gran", best_of=3, private=True))
        with pytest.raises(CardGamesError, match="There is no series"):
            rig.library("Bo").competition(1)
        assert rig.library("Ana").competition(1).own == (0, 1)


async def test_a_guest_who_has_signed_up_is_remembered_and_the_last_to_leave_ends_it(home):
    async with running_hub(home) as rig:
        ana, guest = rig.library("Ana"), rig.connect("Gus", key=None)
        number = ana.organise(CUP, [*ME, Entry("", "easy")])
        gus = rig.hub.house.library(guest.visitor.account)
        gus.sign_up(number, None)
        await rig.drop(guest)
        rig.hub.tidy()
        assert rig.hub.accounts.named("Gus") is not None
        ana.withdraw(number, 0)
        assert gus.competition(number).organiser in gus.competition(number).own
        gus.withdraw(number, 1)
        assert ana.competitions() == []


async def test_a_guest_can_enter_only_themselves_with_a_deck_of_their_library(home):
    async with running_hub(home) as rig:
        ana, clans = rig.library("Ana"), replace(CUP, games=("kari-ta",))
        for terms, entries, said in [
            (replace(CUP, seed=1), ME, "no chosen seed"),
            (replace(CUP, turn_seconds=0), ME, "time limit"),
            (replace(CUP, games=()), ME, "Name a game"),
            (replace(CUP, games=("showdown",), turn_seconds=DAY), ME, "race"),
            (CUP, [*ME, Entry("Bo")], "sign up themselves"),
            (CUP, [*ME, Entry("", "easy"), Entry("Bo")], "sign up themselves"),
            (clans, [Entry("", deck={"name": "x"})], "not a deck"),
            (clans, [Entry("", deck=str(home / "deck.json"))], "deck"),
        ]:
            await rig.wait(10)
            with pytest.raises(CardGamesError, match=said):
                rig.hub.house.library(rig.hub.accounts.named("Ana")).organise(terms, entries)
        deck = ana.decks("kari-ta")[1]
        number = ana.organise(clans, [Entry("Queen", deck=deck.key, account="somebody")])
        found = ana.competition(number)
        assert (found.entrants[0].name, found.entrants[0].deck, found.own) == (
            "Ana",
            deck.name,
            (0,),
        )
        for _ in range(limits.TOURNAMENTS_EACH - 1):
            ana.organise(CUP, ME)
        with pytest.raises(CardGamesError, match="finish one first"):
            ana.organise(CUP, ME)


async def test_bots_never_meet_each_other_under_house_rules(home):
    async with running_hub(home) as rig:
        ana, long, bot = rig.library("Ana"), replace(CUP, rules={"life": 999}), Entry("", "hard")
        with pytest.raises(CardGamesError, match="only one bot"):
            ana.organise(long, [*ME, bot, bot])
        number = ana.organise(long, [*ME, bot])
        with pytest.raises(CardGamesError, match="only one bot"):
            ana.add_bot(number, "easy")
        assert len(ana.competition(number).entrants) == 2
