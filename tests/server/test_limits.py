"""The hub checks every message and seat, and each limit has its own sentence."""

import asyncio
import os
import socket
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgames_tui.link.hosted.lobby import (
    AtTable,
    Call,
    Chat,
    Enter,
    FillWithBots,
    HandToBot,
    Hello,
    Leave,
    Say,
    UseCode,
    Welcome,
)
from cardgames_tui.link.hosted.remote import release
from cardgames_tui.link.hosted.wire import FROM_HUB, pack, unpack
from cardgames_tui.link.messages import Answer, Pause, Refused, Rematch, Resign, Undo, WantHint
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.people.visitor import Origin
from cardgames_tui.server.ssh.channel import GameChannel
from cardgames_tui.server.ssh.terminal import checked_environment, clamped
from tests.server.rig import Client, on_turn, running_hub, table_for


@pytest.fixture(autouse=True)
def now(monkeypatch):
    """Allowances fill up only when a test says so."""
    clock = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: clock[0])
    return clock


async def test_nobody_acts_for_another_seat(home):
    async with running_hub(home) as rig:
        mover, other = on_turn(*rig.pair())
        ask, referee = mover.ask, rig.referee(mover)
        move = ask.prompt.choices[0].move
        watcher = rig.connect("Cy")
        watcher.send(Enter(mover.table.id))
        for seat in (ask.seat, -1, 7):
            asked = (seat, ask.number)
            for wish in (Answer(*asked, move), Undo(*asked), WantHint(*asked), Resign(seat)):
                other.send(wish)
                watcher.send(wish)
        for wish in (Rematch(), Pause(), FillWithBots(), HandToBot(0)):
            watcher.send(wish)
        assert [one.reason for one in other.all(Refused)] == ["That seat is not yours."] * 12
        assert watcher.notice == "You are only watching."
        assert (referee.moves_made, referee.outcome) == ([0, 0], None)


@pytest.mark.parametrize(
    ("wish", "refusal"),
    [
        (table_for(seed=1), "On a server nobody may choose the seed."),
        (table_for(seats="bot,bot"), "Take one of the seats yourself."),
        (table_for(seats="open,open"), "Take one of the seats yourself."),
        (table_for(seats="me,open,open"), "Kanoka is for 2 players, not 3."),
        (table_for(seats="me,ana"), "Two players are called 'ana'"),
        (table_for(decks=("../../etc/passwd",)), "Unknown deck '../../etc/passwd'; choose "),
        (table_for(rules={"life": -1}), "Rule 'life' must be a whole number from "),
        (table_for(turn_seconds=-5), "A time limit must be from 30 seconds to 7 days."),
        (Enter(99), "That table has closed."),
        (Say("x" * 201), "A chat line may be 200 characters at most."),
        (Call("remember", ["big", "x" * 7000]), "That setting was not kept"),
    ],
)
async def test_a_wish_that_cannot_be_granted_gets_a_sentence(home, wish, refusal):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        ana.send(Call("remember", ["first", "x" * 2000]))
        ana.send(wish)
        assert ana.notice.startswith(refusal)
        assert (len(rig.hub.rooms), ana.closed) == (0, False)


@pytest.mark.parametrize(
    ("data", "last_words"),
    [
        (b"nonsense\n", "The server could not read a message from your screen."),
        (b"x" * 64001, "A message may be 64000 bytes at most."),
        (b"x" * 64001 + b"\n", "A message may be 64000 bytes at most."),
        (b'{"type":"FillWithBots","body":{}}\n' * 501, "Too many messages at once."),
    ],
    ids=["garbage", "endless", "long", "flood"],
)
async def test_a_broken_client_is_dropped_and_keeps_its_seat(home, data, last_words):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        ana.visitor.data_received(data)
        await rig.wait()
        assert ana.farewell.startswith(last_words)
        assert (bo.closed, bo.presences) == (False, ["away", "here"])


async def test_a_client_must_say_hello_in_time_and_be_the_same_release(home):
    async with running_hub(home) as rig:
        rude, old, silent = (Client(rig.hub, "key", "127.0.0.1") for _ in range(3))
        rude.send(Say("hi"))
        old.send(Hello("0.0.1", "Ana"))
        await rig.wait(21)
        assert rude.farewell == "The first message must be a hello."
        assert "you run '0.0.1'; use the same release" in old.farewell
        assert (silent.farewell, rig.hub.visitors) == ("No hello came.", {})


async def test_a_flood_of_keys_puts_no_notice_ahead_of_the_welcome(home):
    """A screen would take it for a refusal."""
    async with running_hub(home) as rig:
        ssh = Mock()
        ssh.get_terminal_type.return_value, ssh.get_command.return_value = "xterm", None
        ssh.get_environment_bytes.return_value, ssh.get_extra_info.return_value = {}, "Lee"
        ssh.get_terminal_size.return_value = (80, 24, 0, 0)
        screens = []

        def fork(terminal, line, *_):
            screens.append(socket.socket(fileno=os.dup(line)))

        channel = GameChannel(rig.hub, fork, Origin("key", "127.0.0.1"), Mock(), Mock())
        channel.connection_made(ssh)
        channel.session_started()
        reader, writer = await asyncio.open_connection(sock=screens[0])
        await rig.wait()
        channel.data_received(b"z" * 1500, None)
        writer.write(pack(Hello(release(), "Lee")))
        first = unpack(await reader.readline(), FROM_HUB)
        channel.connection_lost(None)
        writer.close()
        assert isinstance(first, Welcome)


async def test_chat_has_a_rate(home, now):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        for number in range(6):
            ana.send(Say(str(number)))
        assert ana.notice == "You are chatting too fast; wait a moment."
        assert ana.last(Chat).lines[0].text == "4"
        now[0] += 2
        ana.send(Say("again"))
        assert ana.last(Chat).lines[0].text == "again"


async def test_wrong_codes_are_throttled_by_address_across_connections(home, now):
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        ana.send(table_for(private=True))
        for _ in range(5):
            guess = rig.connect("aaaa-aaaa-aaaa", key=None)
            assert guess.farewell.startswith("That guest code is not known here.")
        bo = rig.connect("Bo")
        bo.send(UseCode(ana.last(AtTable).code))
        assert bo.notice == "Too many wrong codes; wait a minute."
        now[0] += 60
        bo.send(UseCode(ana.last(AtTable).code))
        assert bo.table.stage == "playing"


async def test_tables_are_limited_for_a_person_an_address_and_the_server(home):
    async with running_hub(home, per_address=6, tables=7) as rig:

        def open_tables(name, count, address):
            client = rig.connect(name, address=address)
            for _ in range(count):
                client.send(table_for(seats="me,Gran"))
                client.send(Leave())
            return client.notice

        assert open_tables("Ana", 6, "a") == "You have seats at 5 tables; finish a game first."
        assert open_tables("Bo", 2, "a") == "Your address has opened its 6 tables."
        assert open_tables("Cy", 2, "b") == "The server has its 7 tables; join one, or wait."


async def test_spectators_are_limited(home):
    async with running_hub(home) as rig:
        ana, _ = rig.pair()
        for number in range(21):
            watcher = rig.connect(f"w{number}")
            watcher.send(Enter(ana.table.id))
        assert watcher.notice == "That table already has 20 spectators."
        assert (ana.table.watchers, rig.hub.visitors[watcher.visitor]) == (20, None)


async def test_connections_are_limited_for_an_address_and_the_server(home):
    async with running_hub(home, per_address=2, connections=3) as rig:
        admission = rig.hub.admission
        assert [admission.enter(address) for address in "aaabb"] == [
            "",
            "",
            "Too many connections from your address (the limit is 2).",
            "",
            "The server is full (3 connections); try again later.",
        ]
        for _ in range(4):
            admission.leave("a")
            assert admission.enter("a") == ""
        admission.leave("a")
        assert admission.enter("a") == "You are connecting too often; wait a few seconds."


async def test_guests_who_took_no_seat_leave_nothing_behind(home):
    async with running_hub(home) as rig:
        for _ in range(3):
            guest = rig.connect("Ana", key=None)
            assert guest.last(Welcome).name == "Ana"
            await rig.drop(guest)
        assert rig.hub.accounts.named("Ana") is None


@given(st.integers(0, 2**32 - 1), st.integers(0, 2**32 - 1))
def test_any_window_size_is_clamped(width, height):
    width, height = clamped(width, height)
    assert 1 <= width <= 300
    assert 1 <= height <= 100


def test_only_a_few_plain_variables_are_passed_on():
    asked = {
        b"TERM": b"xterm-256color",
        b"LANG": b"../x",
        b"COLORTERM": b"\xff",
        b"NO_COLOR": b"1",
        b"PYTHONPATH": b"tmp",
        b"TEXTUAL_LOG": b"x",
    }
    assert checked_environment(asked) == {"TERM": "xterm-256color", "NO_COLOR": "1"}
