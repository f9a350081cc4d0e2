"""Nobody loses a game to the network."""

import secrets
import sqlite3
import time
from contextlib import closing

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import (
    AtTable,
    Enter,
    FillWithBots,
    HandToBot,
    Leave,
    UseCode,
    Welcome,
)
from cardgames_tui.link.messages import (
    Answer,
    Refused,
    Rematch,
    Resign,
    Resume,
    Seated,
    Undo,
    Update,
    WantAssist,
)
from cardgames_tui.server.lobby.catalogue import Catalogue
from tests.server.rig import on_turn, running_hub, table_for

DAY = 24 * 3600


def writable(rig, yes):
    rig.hub.house.database.rows(f"PRAGMA query_only = {not yes}")


def stored_games(home):
    with closing(sqlite3.connect(home / "server" / "cardgames.db")) as db:
        return db.execute("SELECT count(*) FROM matches").fetchone()[0]


async def test_the_same_key_gets_its_seat_and_prompt_back(home):
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair())
        ask = mover.ask
        await rig.drop(mover)
        assert other.presences[ask.seat] == "away"
        back = rig.connect("another-name", key=mover.name)
        assert (back.name, back.ask, other.presences) == (mover.name, ask, ["here", "here"])
        back.take_default()
        assert other.ask is not None


async def test_a_new_connection_replaces_one_that_is_not_yet_known_to_be_dead(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        again = rig.connect("Ana")
        await rig.wait()
        assert ana.last_words == "Ana has connected from somewhere else."
        assert (again.last(Seated).seats, bo.presences) == ((0,), ["here", "here"])


@pytest.mark.parametrize("typed_in_the_lobby", [False, True])
async def test_a_guests_code_gets_the_seat_back_and_the_name_does_not(home, typed_in_the_lobby):
    async with running_hub(home) as rig:
        guest = rig.connect("Ana", key=None)
        code = guest.last(Welcome).guest_code
        guest.send(table_for(seats="me,bot"))
        await rig.drop(guest)
        await rig.crash()
        rig.hub.tidy()
        back = rig.connect("Ana", key=None)
        assert (back.name, back.last(Seated)) == ("Ana2", None)
        if typed_in_the_lobby:
            back.send(UseCode(code.replace("-", " ").upper()))
        else:
            back = rig.connect(code, key=None)
        assert (back.name, back.last(Seated).seats) == ("Ana", (0,))
        assert all(code.encode() not in path.read_bytes() for path in home.glob("server/*.db*"))


@pytest.mark.parametrize(
    "typed", ["k7mq-x2ol-9tfe", "k7mq-x2p-9tfe", "k7mqx2pw-9tfe", "k7mqx2pw9tfe", "kamq-xzpw-gtf1"]
)
async def test_a_mistyped_guest_code_is_refused_and_is_no_nickname(home, typed):
    async with running_hub(home) as rig:
        assert rig.connect(typed, key=None).farewell.startswith("That guest code is not known")
        assert rig.hub.accounts.named(typed) is None
        ana = rig.connect("Ana")
        ana.send(UseCode(typed))
        assert ana.notice.startswith("That guest code is not known")


async def test_names_with_dashes_or_digits_are_not_taken_for_codes(home):
    async with running_hub(home) as rig:
        for name in ("anna-margaret", "jean-luc-paul", "mary-lynn-rose", "Margaret2024"):
            assert rig.connect(name, key=None).name == name


async def test_a_key_keeps_an_old_nickname_that_resembles_a_code(home):
    async with running_hub(home) as rig:
        credential = rig.hub.accounts.named(rig.connect("Ana").name).credential
        rig.hub.accounts.admit(credential, "gamer4ever22", lambda account: False)
        assert rig.connect("gamer4ever22", key="Ana").name == "gamer4ever22"


async def test_a_bot_plays_an_away_seat_until_its_owner_returns(home):
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair())
        seat = mover.ask.seat
        other.send(HandToBot(seat))
        assert other.notice == "Only the seat of a player who is away can go to a bot."
        await rig.drop(mover)
        await rig.wait(3600)
        assert other.ask is None
        other.send(HandToBot(seat))
        await rig.wait()
        assert other.presences[seat] == "covered"
        # The bot is set thinking again, and its owner comes back before it has moved.
        other.take_default()
        other.take_default()
        made = rig.referee(other).moves_made[seat]
        back = rig.connect(mover.name)
        await rig.wait()
        assert (back.ask.seat, rig.referee(other).moves_made[seat]) == (seat, made)


async def test_going_to_the_lobby_keeps_the_seat(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        ana.send(Leave())
        await rig.drop(ana)
        again = rig.connect("Ana")
        assert again.last(Seated) is None
        again.send(Enter(bo.table.id))
        assert again.last(Seated).seats == (0,)


@pytest.mark.parametrize("game", GAMES)
async def test_tables_survive_a_crash(home, game):
    async with running_hub(home) as rig:
        ana, bo = rig.pair(game)
        for _ in range(3):
            if (mover := on_turn(ana, bo)[0]).ask:
                mover.take_default()
        cy = rig.connect("Cy")
        cy.send(table_for(private=True))
        before = ana.last(Update)
        await rig.crash()
        after = rig.connect("Ana").last(Update)
        assert after.views == before.views
        assert [ask.prompt for ask in after.asks] == [ask.prompt for ask in before.asks]
        assert rig.connect("Cy").last(AtTable) == cy.last(AtTable)


async def test_a_crash_during_a_rematch_comes_back_to_the_rematch(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        ana.send(Resign(0))
        ana.send(Rematch())
        bo.send(Rematch())
        await rig.crash()
        assert rig.connect("Bo").last(Update).views == bo.last(Update).views


async def test_a_damaged_table_does_not_stop_the_others(home, caplog):
    async with running_hub(home) as rig:
        rig.pair()
        rig.connect("Cy").send(table_for(seats="me,Gran"))
        with closing(sqlite3.connect(home / "server" / "cardgames.db")) as db, db:
            db.execute("UPDATE matches SET position = '{}' WHERE id = 1")
        await rig.crash()
        assert (rig.connect("Ana").last(Seated), rig.connect("Cy").table.id) == (None, 2)
        assert "Table 1 was not restored" in caplog.text


async def test_a_waiting_table_outlives_its_decks_file_and_a_restart(home):
    deck = home / "decks" / "mine.txt"
    deck.parent.mkdir(parents=True)
    deck.write_text("135 " * 40)
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        for client in (ana, bo):
            client.send(table_for(decks=("mine",), fair=False))
        deck.unlink()
        rig.hub.house.catalogue = Catalogue()
        ana.send(FillWithBots())
        await rig.crash()
        assert rig.connect("Ana").table.stage == "playing"
        back = rig.connect("Bo")
        back.send(FillWithBots())
        assert (back.table.stage, back.table.terms) == (
            "playing",
            "Deck: mine (custom) · any deck allowed",
        )


async def test_a_race_stops_while_a_player_is_away(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("showdown")
        assert [update.clock.paused for update in ana.all(Update)][-2:] == [True, False]
        await rig.wait(4)
        assert not ana.last(Update).clock.paused
        await rig.drop(bo)
        stopped = ana.last(Update).clock
        ana.send(Resume())
        await rig.wait(600)
        assert ana.last(Refused).reason == "Waiting for Bo to come back."
        assert stopped.paused
        back = rig.connect("Bo")
        assert (back.last(Update).clock.now, back.last(Update).clock.paused) == (stopped.now, True)
        ana.send(Resume())
        back.send(Resume())
        assert not back.last(Update).clock.paused


async def test_the_turn_timer_plays_the_guides_choice_and_changing_help_buys_no_time(home):
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair(turn_seconds=30))
        mover.send(WantAssist(mover.ask.seat, "guide"))
        ask = mover.ask
        await rig.wait(29)
        mover.send(WantAssist(ask.seat, "none"))
        rig.connect("Cy").send(Enter(mover.table.id))
        assert other.last(AtTable).seconds_left == {ask.seat: pytest.approx(1)}
        assert other.ask is None
        await rig.wait(2)
        assert other.last(Update).views[1 - ask.seat].picks[ask.seat] == (
            ask.prompt.choices[ask.prompt.default].move.disc
        )
        assert other.notice == f"{mover.name} ran out of time, so the usual choice was played."


async def test_an_undo_buys_no_time_and_a_move_that_the_timer_played_is_final(home, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", lambda bits: 1)
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair("kari-ta", turn_seconds=30))
        seat, choices = mover.ask.seat, mover.ask.prompt.choices
        hide = next(one.move for one in choices if getattr(one.move, "hidden", False))
        mover.send(Answer(seat, mover.ask.number, hide))
        for left in (20, 10):
            await rig.wait(10)
            assert mover.ask.can_undo
            mover.send(Undo(seat, mover.ask.number))
            mover.send(Answer(seat, mover.ask.number, hide))
            assert other.last(AtTable).seconds_left == {seat: pytest.approx(left)}
        mover.send(Undo(seat, mover.ask.number))
        await rig.wait(10.5)
        assert "ran out of time" in other.notice and not mover.ask.can_undo
        assert other.last(AtTable).seconds_left == {seat: pytest.approx(30)}


async def test_the_turn_timer_stops_when_nobody_is_there(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair(turn_seconds=30)
        referee = rig.referee(ana)
        await rig.drop(ana)
        await rig.drop(bo)
        await rig.wait(3600)
        assert referee.moves_made == [0, 0]


async def test_abandoned_tables_expire_with_their_saves(home, monkeypatch):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        cy, di = rig.connect("Cy"), rig.connect("Di")
        cy.send(table_for())
        di.send(table_for(seats="me,Gran"))
        for client in (ana, bo, cy):
            await rig.drop(client)
        now = time.time()
        for later, left in ((14 * 60, [1, 2, 3]), (16 * 60, [1, 3]), (3 * DAY + 60, [3])):
            monkeypatch.setattr(time, "time", lambda later=later: now + later)
            rig.hub.tidy()
            assert [room.seating.id for room in rig.hub.rooms] == left
        assert stored_games(home) == len(list(home.glob("server/locks/*"))) == 1


async def test_only_the_latest_finished_games_are_stored(home):
    async with running_hub(home, stored_games=2) as rig:
        ana = rig.connect("Ana")
        ana.send(table_for(seats="me,Gran"))
        for _ in range(5):
            ana.send(Resign(0))
            ana.send(Rematch())
        rig.hub.tidy()
        assert stored_games(home) == 2 + 1


async def test_a_table_opened_on_a_full_disk_is_saved_once_there_is_room(home):
    async with running_hub(home) as rig:
        writable(rig, False)
        ana, bo = rig.pair()
        assert (rig.connect("ana", key="another").name, ana.last(Update).saved) == ("ana2", False)
        writable(rig, True)
        on_turn(ana, bo)[0].take_default()
        # Nothing may be written on the way down.
        writable(rig, False)
        await rig.crash()
        assert rig.connect("Ana").last(Update).views == ana.last(Update).views


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM table_seats WHERE seat = 1",
        "UPDATE table_seats SET stepped_out = 'x'",
        "UPDATE tables SET decks = '{'",
        "UPDATE tables SET game = 'chess'",
    ],
)
async def test_damaged_seats_do_not_stop_the_server(home, damage):
    async with running_hub(home) as rig:
        rig.pair()
        rig.hub.house.database.write(lambda db: db.execute(damage))
        await rig.crash()
        assert (await rig.lobby(rig.connect("Ana"))).tables == ()
