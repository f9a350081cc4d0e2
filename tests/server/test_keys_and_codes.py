"""Getting an account back, and adding keys to it, without letting a stranger in."""

import time

import pytest

from cardgames_tui.link.hosted.lobby import (
    AddKey,
    Identity,
    Leave,
    Namesake,
    RemoveKey,
    UseCode,
    WantKeyCode,
    Welcome,
)
from cardgames_tui.link.messages import Resign, Seated
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.people.admission import BANNED
from tests.server.rig import running_hub, table_for
from tests.server.test_control import operator

UNKNOWN = "That guest code is not known"


def finish_a_game(client):
    for request in (table_for(seats="me,bot"), Resign(0), Leave()):
        client.send(request)


def games_of(rig, client):
    return rig.hub.house.library(client.visitor.account).count(None)


def key_code(client):
    client.send(WantKeyCode())
    return client.last(Identity).key_code


def with_second_key(rig, name="Ana", key="laptop"):
    laptop = rig.connect(key_code(rig.connect(name)), key=key)
    laptop.send(AddKey())
    return laptop


async def test_the_same_command_again_is_offered_the_seat_but_needs_the_code(home):
    async with running_hub(home) as rig:
        dee = rig.connect("dee", key=None)
        dee.send(table_for(seats="me,bot"))
        await rig.drop(dee)
        again = rig.connect("dee", key=None)
        assert (again.name, again.last(Namesake)) == ("dee2", Namesake("dee", True, True))
        assert dee.last(Welcome).guest_code.encode() not in b"".join(again.lines)
        assert again.last(Seated) is None
        again.send(UseCode(dee.last(Welcome).guest_code))
        assert (again.name, again.last(Seated).seats) == ("dee", (0,))


async def test_the_seat_is_offered_to_a_guest_who_never_had_the_name_itself(home):
    async with running_hub(home) as rig:
        rig.connect("dee")
        rig.connect("dee", key=None).send(table_for(seats="me,bot"))
        assert rig.connect("dee", key=None).last(Namesake) == Namesake("dee2", True, True)


async def test_only_a_new_account_hears_of_its_namesake(home):
    async with running_hub(home) as rig:
        assert rig.connect("Ana").last(Namesake) is None
        assert rig.connect("Ana", key="other").last(Namesake) == Namesake("Ana", False, False)
        assert rig.connect("Ana", key="other").last(Namesake) is None


async def test_a_keyless_guests_history_is_kept_for_90_days_after_each_visit(home, monkeypatch):
    async with running_hub(home) as rig:
        dee, now = rig.connect("dee", key=None), time.time()
        code = dee.last(Welcome).guest_code
        finish_a_game(dee)
        for days in (89, 178, 269):
            await rig.drop(dee)
            monkeypatch.setattr(time, "time", lambda days=days: now + days * 24 * 3600)
            rig.hub.tidy()
            dee = rig.connect(code, key=None)
            assert dee.farewell.startswith(UNKNOWN) if days > 268 else games_of(rig, dee) == 1


async def test_a_guest_adds_a_first_key_keeps_the_history_and_retires_the_code(home):
    async with running_hub(home) as rig:
        dee = rig.connect("dee", key=None)
        code = dee.last(Welcome).guest_code
        finish_a_game(dee)
        dee.send(AddKey())
        assert dee.notice.startswith("This connection has no key")
        keyed = rig.connect("dee", key="new")
        keyed.send(UseCode(code))
        assert keyed.last(Identity) == Identity((), "key:new")
        keyed.send(AddKey())
        assert keyed.last(Identity) == Identity(("key:new",), "key:new")
        await rig.crash()
        back = rig.connect("dee", key="new")
        assert (back.name, games_of(rig, back)) == ("dee", 1)
        assert rig.connect(code, key=None).farewell.startswith(UNKNOWN)


async def test_a_second_key_opens_that_account_and_no_other_of_the_first_keys(home):
    async with running_hub(home) as rig:
        finish_a_game(rig.connect("Ana"))
        rig.connect("Kid", key="Ana")
        with_second_key(rig)
        await rig.crash()
        for key in ("Ana", "laptop"):
            ana = rig.connect("Ana", key=key)
            assert (ana.name, games_of(rig, ana)) == ("Ana", 1)
            assert ana.last(Identity).keys == ("key:Ana", "key:laptop")
        assert rig.connect("Kid", key="laptop").name == "Kid2"


async def test_a_key_code_works_once_for_ten_minutes_and_adds_no_key_unasked(home):
    async with running_hub(home) as rig:
        replaced, code = (key_code(rig.connect("Ana")) for _ in range(2))
        assert rig.connect(replaced, key="Eve").farewell.startswith(UNKNOWN)
        await rig.wait(599)
        visit = rig.connect(code, key="borrowed")
        assert (visit.name, visit.last(Welcome).guest_code) == ("Ana", "")
        for request in (WantKeyCode(), RemoveKey("key:Ana")):
            visit.lines.clear()
            visit.send(request)
            assert visit.notice == "Connect with one of your keys to do that."
        assert rig.connect(code, key="Eve").farewell.startswith(UNKNOWN)
        assert rig.connect("Ana", key="borrowed").name == "Ana2"
        late = key_code(rig.connect("Ana"))
        await rig.wait(601)
        assert rig.connect(late, key="laptop").farewell.startswith(UNKNOWN)


async def test_no_request_about_keys_reaches_another_account(home):
    async with running_hub(home) as rig:
        with_second_key(rig)
        eve = rig.connect("Ana", key="Eve")
        for key in ("key:Ana", "key:laptop", "key:Eve"):
            eve.lines.clear()
            eve.send(RemoveKey(key))
            assert eve.notice == "You can remove only another of your own keys."
        eve.send(AddKey())
        assert rig.connect(key_code(eve), key="Eve").name == "Ana2"
        assert rig.connect("Ana").last(Identity).keys == ("key:Ana", "key:laptop")


@pytest.mark.parametrize(("kept", "lost"), [("Ana", "laptop"), ("laptop", "Ana")])
async def test_a_removed_key_and_any_code_that_it_asked_for_let_nobody_in(home, kept, lost):
    async with running_hub(home) as rig:
        with_second_key(rig)
        code = key_code(rig.connect("Ana", key=lost))
        rig.connect("Ana", key=kept).send(RemoveKey(f"key:{lost}"))
        assert rig.connect(code, key=lost).farewell.startswith(UNKNOWN)
        assert [rig.connect("Ana", key=key).name for key in (lost, kept)] == ["Ana2", "Ana"]


async def test_a_ban_covers_every_key_and_code_of_the_account(home):
    async with running_hub(home) as rig:
        laptop = with_second_key(rig)
        code, other_name = key_code(laptop), rig.connect("Al", key="laptop")
        operator(rig).ban("Ana")
        tries = (rig.connect("Zed", key="laptop"), rig.connect(code, key="third"))
        assert {one.farewell for one in (laptop, other_name, *tries)} == {BANNED}


async def test_too_many_keys_and_a_full_disk_are_refused_and_change_nothing(home, monkeypatch):
    async with running_hub(home) as rig:
        laptop = rig.connect(key_code(rig.connect("Ana")), key="laptop")
        rig.hub.house.database.rows("PRAGMA query_only = ON")
        laptop.send(AddKey())
        assert laptop.notice == "The server's store has failed; tell the host."
        rig.hub.house.database.rows("PRAGMA query_only = OFF")
        monkeypatch.setattr(limits, "KEYS_EACH", 1)
        laptop.send(AddKey())
        assert laptop.notice == "You have your 1 keys; remove one first."
        assert rig.connect("Ana").last(Identity).keys == ("key:Ana",)
