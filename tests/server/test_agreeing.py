"""A table is agreed before it is dealt."""

import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.decks.fairness import why_custom
from cardgames_tui.decks.loading import deck_files, load_deck
from cardgames_tui.engine.value import replace
from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import (
    Agenda,
    AtTable,
    Chat,
    ChooseDeck,
    Enter,
    FillWithBots,
    FreeSeat,
    Invite,
    Leave,
    Notice,
    PassAhead,
    QuickGame,
    Ready,
    Say,
)
from cardgames_tui.link.hosted.pace import DAY
from cardgames_tui.link.messages import Resign, Seated
from cardgames_tui.link.plan import Plan
from cardgames_tui.server.lobby.tables.seating import Place, Seating
from cardgames_tui.store import schema
from cardgames_tui.store.migrations import agreed_tables
from tests.server.rig import running_hub, table_for


def seated(rig, game="kari-ta", **terms):
    """Ana's table, at which Bo has sat down without saying ready."""
    ana, bo = rig.connect("Ana"), rig.connect("Bo")
    ana.send(table_for(game, **terms))
    bo.send(Enter(ana.table.id, ready=False))
    return ana, bo


def custom_deck(rig, name):
    library = rig.library(name)
    usual = library.read_deck("kari-ta", "takri")
    giant = {"name": "Giant", "kind": "creature", "attack": 9, "kariqo": 9}
    data = usual.data | {"name": "Giants", "cards": [*usual.data["cards"], giant]}
    return library.save_deck(replace(usual, data=data)).key


def readiness(client):
    return [seat.ready for seat in client.table.seats]


async def test_each_player_picks_a_deck_and_the_deal_waits_for_ready_across_a_restart(home):
    async with running_hub(home) as rig:
        ana, bo = seated(rig, decks=("chatari", "chatari"))
        assert [seat.deck for seat in bo.table.seats] == ["Chatari", "Matari"]
        bo.send(ChooseDeck(1, "kitadori"))
        assert (ana.table.terms, readiness(ana)) == ("Decks: Chatari, Kitadori", [True, False])
        await rig.crash()
        back = rig.connect("Bo")
        assert (back.table.stage, back.table.seats[1]) == ("waiting", bo.table.seats[1])
        back.send(Ready(True, back.table.terms))
        assert [deck.name for deck in back.last(Seated).setup.decks] == ["Chatari", "Kitadori"]


async def test_a_fair_table_refuses_a_custom_deck_and_stays_as_it_was(home):
    async with running_hub(home) as rig:
        key = custom_deck(rig, "Bo")
        ana, bo = seated(rig)
        bo.send(ChooseDeck(1, key))
        assert bo.notice.endswith("'Giants' is custom. 'Giant' is not a card of the pool.")
        bo.send(Ready(True, bo.table.terms))
        assert [deck.name for deck in ana.last(Seated).setup.decks] == ["Kitadori", "Matari"]


async def test_a_custom_deck_is_marked_must_be_agreed_to_and_leaves_with_its_owner(home):
    async with running_hub(home) as rig:
        key = custom_deck(rig, "Bo")
        ana, bo = seated(rig, fair=False)
        before = ana.table.terms
        bo.send(ChooseDeck(1, key))
        bo.send(Ready(True, bo.table.terms))
        ana.send(Ready(True, before))
        assert ana.notice.startswith("A deck has just changed.")
        assert (ana.table.seats[1].deck, readiness(ana)) == ("Giants (custom)", [False, True])
        bo.send(Leave())
        assert ana.table.terms == before


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_deck_is_fair(game):
    decks = [load_deck(path) for path in deck_files(GAMES[game]).values()]
    assert not any(map(why_custom, decks))


async def test_nobody_agrees_for_another_account(home):
    async with running_hub(home) as rig:
        anas = custom_deck(rig, "Ana")
        ana, bo = seated(rig, seats="me,open,open", fair=False, turn_seconds=DAY)
        eve, far = rig.connect("Eve"), rig.connect("Far")
        eve.send(Enter(1, only_watch=True))
        before = ana.table
        for client, wish, refusal in (
            (bo, ChooseDeck(0, "takri"), "That seat is not yours."),
            (bo, ChooseDeck(-2, "takri"), "That seat is not yours."),
            (bo, ChooseDeck(1, anas), "Unknown deck"),
            (bo, Invite("Far"), "Only whoever opened the table"),
            *((one, FreeSeat(1, 0), "You cannot free") for one in (bo, eve, far)),
            *((one, FreeSeat(1, 1), "You cannot free") for one in (ana, eve, far)),
            (ana, FreeSeat(1, 9), "You cannot free"),
            (far, FreeSeat(9, 0), "That table has closed."),
            (eve, Ready(True, before.terms), "You are only watching."),
            (eve, ChooseDeck(1, "takri"), "You are only watching."),
            (eve, Invite("Far"), "You are only watching."),
            (eve, PassAhead(True), "You are only watching."),
        ):
            heard = len(client.all(Notice))
            client.send(wish)
            assert client.all(Notice)[heard].text.startswith(refusal), wish
        assert ana.table == before
        for client in (ana, bo):
            client.send(Leave())
        for wish in (FreeSeat(1, 0), FreeSeat(1, 1), Ready(True, before.terms), Invite("Eve")):
            far.send(wish)
        assert [seat.owner for seat in eve.table.seats] == ["Ana", "Bo", ""]
        await rig.wait()
        assert far.last(Agenda) is None


async def test_nothing_is_agreed_again_after_the_deal(home):
    async with running_hub(home) as rig:
        ana, _ = rig.pair("kari-ta")
        for wish in (ChooseDeck(0, "takri"), Ready(False, ""), Invite("Bo"), FreeSeat(1, 0)):
            ana.lines.clear()
            ana.send(wish)
            assert ana.notice == "The game has begun."


async def test_an_invitation_reaches_somebody_at_another_table_and_keeps_their_seat(home):
    async with running_hub(home) as rig:
        ana, _ = rig.pair()
        cy, di = rig.connect("Cy"), rig.connect("Di")
        cy.send(table_for())
        cy.send(Invite("nobody"))
        assert cy.notice == "Nobody called 'nobody' is known on this server."
        cy.send(Invite("ana"))
        await rig.wait()
        (mine,) = ana.last(Agenda).tables
        assert (mine.need, mine.table.opener) == ("invitation", "Cy")
        di.send(Enter(2))
        assert (di.last(AtTable).code, di.presences) == ("", ["here", "invited"])
        ana.send(FreeSeat(2, 1))
        await rig.wait()
        assert (cy.notice, cy.presences) == ("Ana is not coming.", ["here", "open"])
        assert ana.last(Agenda).tables == ()


async def test_an_invitation_to_an_unlisted_table_waits_for_the_next_visit(home):
    async with running_hub(home) as rig:
        await rig.drop(rig.connect("Bo"))
        ana = rig.connect("Ana")
        for wish in (table_for(private=True, turn_seconds=DAY), Invite("Bo"), Leave()):
            ana.send(wish)
        await rig.crash()
        bo = rig.connect("Bo")
        assert (bo.last(AtTable), bo.last(Agenda).tables[0].need) == (None, "invitation")
        bo.send(Enter(1))
        assert bo.table.stage == "waiting"
        bo.send(Ready(True, bo.table.terms))
        assert bo.presences == ["later", "here"]


async def test_invitations_are_limited_take_up_no_quota_and_can_be_withdrawn(home):
    async with running_hub(home) as rig:
        bo, hosts = rig.connect("Bo"), [rig.connect(f"Ana{number}") for number in range(6)]
        for host in hosts:
            host.send(table_for())
            host.send(Invite("Bo"))
        assert hosts[5].notice == "Bo has 5 invitations to answer."
        hosts[0].send(FreeSeat(1, 1))
        hosts[1].send(Leave())
        bo.send(table_for(seats="me,bot"))
        assert bo.table.stage == "playing"
        assert [mine.table.id for mine in bo.last(Agenda).tables] == [3, 4, 5]


async def test_a_quick_game_meets_somebody_else_who_wants_one_or_soon_a_bot(home):
    async with running_hub(home) as rig:
        unsuited = [{"private": True}, {"turn_seconds": DAY}, {"fair": False}, {"game": "showdown"}]
        for number, terms in enumerate(unsuited):
            rig.connect(f"Ed{number}").send(table_for(**terms))
        ana, bo, cy = (rig.connect(name) for name in ("Ana", "Bo", "Cy"))
        for client in (ana, bo, cy):
            client.send(QuickGame())
        assert bo.last(Seated).setup.names == ("Ana", "Bo")
        await rig.wait(9)
        assert cy.table.stage == "waiting"
        await rig.wait(2)
        assert cy.last(Seated).setup.names == ("Cy", "Bot")


async def test_a_quick_game_is_the_one_last_played_and_never_agrees_to_house_rules(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair("raka")
        for wish in (Resign(0), Leave(), QuickGame()):
            ana.send(wish)
        assert ana.table.game == "raka"
        ana.send(FillWithBots())
        rig.connect("Cy").send(table_for(rules={"life": 5}))
        for wish in (Leave(), QuickGame()):
            bo.send(wish)
        assert readiness(bo) == [True, False]


async def test_a_table_can_be_opened_from_data_alone(home):
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        owners = (client.visitor.account for client in (ana, bo))
        places = [Place(one.name, one.id, stepped_out=True, ready=True) for one in owners]
        rig.hub.rooms.open(Seating(Plan("kanoka", ()), places, turn_seconds=DAY))
        await rig.wait()
        assert sorted(one.last(Agenda).tables[0].need for one in (ana, bo)) == ["", "move"]


async def test_spectators_chat_is_kept_from_the_players_until_the_game_is_over(home):
    async with running_hub(home) as rig:
        ana, bo = rig.pair()
        cy, di = rig.connect("Cy"), rig.connect("Di")
        for watcher in (cy, di):
            watcher.send(Enter(1))
        bo.send(Say("hello"))
        cy.send(Say("play the 135"))
        back = rig.connect("Ana")
        assert [(line.name, line.aside) for line in di.last(Chat).lines] == [("Cy", True)]
        assert not any(b"play the" in line for one in (ana, bo, back) for line in one.lines)
        assert [line.text for line in back.last(Chat).lines] == ["hello"]
        bo.send(Resign(1))
        cy.send(Say("well played"))
        assert bo.last(Chat).lines[0].text == "well played"


def test_tables_from_before_are_as_agreed_as_they_were():
    with closing(sqlite3.connect(":memory:")) as db:
        for migrate in schema.MIGRATIONS[: schema.MIGRATIONS.index(agreed_tables.migrate)]:
            migrate(db, None)
        for table, match in ((1, ""), (2, "dealt")):
            row = (
                f"{table}, 'c', 0, 60, 'Deck', '', 1, '{match}', NULL, 'raka', '[]', '{{}}', 'none'"
            )
            db.execute(f"INSERT INTO tables VALUES ({row})")
            for seat, owner in enumerate((None, "ana", "bo")):
                db.execute(
                    "INSERT INTO table_seats VALUES (?, ?, '', ?, NULL, 0)", (table, seat, owner)
                )
        agreed_tables.migrate(db, None)
        assert db.execute("SELECT fair, opener FROM tables").fetchall() == [(0, "ana")] * 2
        ready = db.execute("SELECT ready FROM table_seats ORDER BY table_id, seat")
        assert [one for (one,) in ready] == [0, 1, 1, 0, 0, 0]
