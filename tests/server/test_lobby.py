import json

import pytest

from cardgames_tui.link.hosted.lobby import (
    AtTable,
    Call,
    Chat,
    ChatLine,
    Enter,
    FillWithBots,
    Leave,
    Person,
    Say,
    UseCode,
    Welcome,
)
from cardgames_tui.link.messages import Hint, Refused, Rematch, Resign, Seated, Update, WantHint
from cardgames_tui.server.lobby.people.accounts import nickname
from tests.server.rig import on_turn, running_hub, table_for


async def test_the_lobby_shows_who_is_here_and_the_open_and_running_tables(home):
    async with running_hub(home) as rig:
        rig.pair()
        cy, di = rig.connect("Cy"), rig.connect("Di")
        cy.send(table_for(rules={"life": 5}, turn_seconds=30))
        lobby = await rig.lobby(di)
        assert lobby.people[-2:] == (Person("Cy", "kanoka"), Person("Di"))
        assert [table.stage for table in lobby.tables] == ["playing", "waiting"]
        assert lobby.tables[1].terms == "Live, 30 seconds a decision · Deck: Metru Nui · Life: 5"


async def test_the_game_begins_when_the_last_seat_is_taken_and_both_see_the_deal(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        assert (ana.last(Seated).seats, bo.last(Seated).seats) == ((0,), (1,))
        assert bo.last(Seated).setup.names == ("Ana", "Bo")
        assert ana.all(Update)[0].steps and bo.all(Update)[0].steps


async def test_a_table_by_code_is_unlisted_and_needs_its_code(home):
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        ana.send(table_for(private=True))
        assert (await rig.lobby(bo)).tables == ()
        bo.send(Enter(ana.table.id))
        assert bo.last(AtTable) is None
        bo.send(UseCode(f" {ana.last(AtTable).code.upper()} "))
        assert bo.table.stage == "playing"
        bo.send(Leave())
        assert [table.private for table in (await rig.lobby(bo)).tables] == [True]


async def test_a_latecomer_watches_and_is_not_told_the_code(home):
    async with running_hub(home) as rig:
        ana, _ = rig.pair()
        cy = rig.connect("Cy")
        cy.send(Enter(ana.table.id))
        assert (cy.last(Seated).seats, cy.last(AtTable).code, ana.table.watchers) == ((), "", 1)


async def test_one_may_watch_a_table_that_still_has_a_free_seat(home):
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        ana.send(table_for())
        bo.send(Enter(ana.table.id, only_watch=True))
        assert ana.presences == ["here", "open"]
        ana.send(FillWithBots())
        assert ana.presences == ["here", "bot"]
        assert bo.last(Seated).seats == ()


@pytest.mark.parametrize(("seats", "held"), [("me,bot", (0,)), ("me,Gran", (0, 1))])
async def test_a_guest_plays_solo_or_passes_the_keyboard(home, seats, held):
    async with running_hub(home) as rig:
        guest = rig.connect("Ana", key=None)
        guest.send(table_for(seats=seats))
        assert guest.last(Seated).seats == held
        await rig.play_out(guest)
        assert guest.table.stage == "over"


async def test_leaving_before_the_deal_frees_the_seat_and_an_empty_table_closes(home):
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        ana.send(table_for())
        bo.send(Enter(ana.table.id, only_watch=True))
        ana.send(Leave())
        assert (await rig.lobby(ana)).tables == ()
        assert bo.notice == "That table has closed."


async def test_a_rematch_needs_every_player(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        ana.send(Resign(0))
        ana.send(Rematch())
        assert [seat.ready for seat in bo.table.seats] == [True, False]
        assert bo.table.stage == "over"
        bo.send(Rematch())
        assert (bo.table.stage, len(ana.all(Seated))) == ("playing", 2)
        bo.send(Resign(1))
        assert bo.last(Update).ending.wins == (1, 1)


@pytest.mark.parametrize("hints", [True, False])
async def test_a_table_may_switch_hints_off_and_a_restart_keeps_that(home, hints):
    async with running_hub(home) as rig:
        name = on_turn(*rig.pair(hints=hints))[0].name
        await rig.crash()
        mover = rig.connect(name)
        mover.send(WantHint(mover.ask.seat, mover.ask.number))
        await rig.wait()
        assert (mover.last(Seated).hints, "no hints" not in mover.table.terms) == (hints, hints)
        assert len(mover.all(Hint)) == hints
        assert mover.all(Refused) == [Refused("Hints are off at this table.")] * (not hints)


async def test_chat_stays_where_it_was_said_and_loses_its_control_characters(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        cy = rig.connect("Cy")
        ana.send(Say("\x1b[2J[/]hi\a"))
        cy.send(Say("anybody?"))
        assert bo.last(Chat).lines == (ChatLine("Ana", "[2J[/]hi"),)
        assert rig.connect("Di").last(Chat) == Chat((ChatLine("Cy", "anybody?"),), fresh=False)


async def test_the_hosts_own_decks_are_offered_by_name_only(home):
    (home / "decks").mkdir(parents=True)
    for stem in ("mine", "metru-nui"):
        deck = {"game": "kanoka", "format": 1, "name": f"Host's {stem}", "discs": ["135"] * 40}
        (home / "decks" / f"{stem}.json").write_text(json.dumps(deck))
    (home / "decks" / "broken.json").write_text("{")
    async with running_hub(home) as rig:
        ana = rig.connect("Ana")
        titles = {deck.key: deck.title for deck in rig.library("Bo").decks("kanoka")}
        assert titles["metru-nui"] == "Metru Nui"
        assert titles["metru-nui2"] == "(custom) Host's metru-nui"
        assert "broken" not in titles
        owners = {deck.key: deck.owner for deck in rig.library("Bo").decks("kanoka")}
        assert (owners["metru-nui"], owners["metru-nui2"]) == ("shipped", "host's")
        ana.send(table_for(decks=(str(home / "decks" / "mine.json"),)))
        assert ana.notice.startswith("Unknown deck")
        ana.send(table_for(seats="me,bot", decks=("mine",), fair=False))
        assert set(ana.last(Update).views[0].hand) == {"135"}


async def test_a_nickname_belongs_to_its_key_even_when_away(home):
    async with running_hub(home) as rig:
        await rig.drop(rig.connect("Ana"))
        await rig.crash()
        assert rig.connect("ana", key="another").name == "ana2"
        assert rig.connect("Ana", key=None).name == "Ana3"
        assert rig.connect("Ana").name == "Ana"


async def test_one_key_may_be_two_people_at_once(home):
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana", key="laptop"), rig.connect("Bo", key="laptop")
        assert (ana.name, bo.name, ana.closed) == ("Ana", "Bo", False)


async def test_settings_are_each_keys_own(home):
    async with running_hub(home) as rig:
        rig.connect("Ana").send(Call("remember", ["speed", "fast"]))
        await rig.crash()
        assert rig.connect("Ana").last(Welcome).settings == {"speed": "fast"}
        assert rig.connect("Bo").last(Welcome).settings == {}


@pytest.mark.parametrize(
    ("suggested", "given"),
    [
        ("Zoë", "Zoë"),
        ("[@click=app.quit]", "clickapp.quit"),
        ("\x1b[31mA\u200bna\u202e", "31mAna"),
        ("x" * 99, "x" * 16),
        ("", "guest"),
        ("\u3164", "guest"),
        ("Bot2", "guest"),
    ],
)
def test_a_nickname_is_one_plain_word(suggested, given):
    assert nickname(suggested) == given
