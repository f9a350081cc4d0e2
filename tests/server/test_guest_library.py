"""A guest's library is that guest's alone, and has limits."""

import socket

import pytest

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.link.hosted import remote
from cardgames_tui.link.hosted.lobby import Call, Enter, Farewell, Leave, Notice, Reply, Welcome
from cardgames_tui.link.hosted.remote import HubLine
from cardgames_tui.link.hosted.remote_library import RemoteLibrary
from cardgames_tui.link.hosted.wire import pack
from cardgames_tui.link.messages import Resign
from cardgames_tui.server.lobby import limits
from tests.server.rig import DirectLine, running_hub, table_for


@pytest.fixture(autouse=True)
def allowances_never_fill_up(monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0.0)


def save(library, name="Secret", **changes):
    usual = library.read_deck("kanoka", "metru-nui")
    return library.save_deck(replace(usual, data=usual.data | {"name": name} | changes))


def refusal(call, *arguments, **options):
    with pytest.raises(CardGamesError) as caught:
        call(*arguments, **options)
    return str(caught.value)


async def test_no_call_reaches_another_accounts_things(home):
    async with running_hub(home) as rig:
        ana, eve = rig.library("Ana"), rig.library("Eve")
        deck = save(ana)
        ana.remember("speed", "fast")
        ana.advance("puzzles", "first", 3)
        for client in (rig.connect("Cy"), rig.connect("Di")):
            client.send(table_for(seats="me,Gran", private=client.name == "Di"))
        client.send(Resign(0))
        eve._line.send(Enter(1))

        assert (rig.library("Fay").setting("speed"), eve.progress("puzzles")) == (None, {})
        assert not [one for one in eve.decks("kanoka") if one.is_own]
        assert refusal(eve.read_deck, "kanoka", deck.key).startswith("Unknown deck")
        assert refusal(eve.delete_deck, "kanoka", deck.key).startswith("You have no deck")
        (fay := rig.connect("Fay")).send(table_for(decks=(deck.key,)))
        assert fay.notice.startswith("Unknown deck")
        assert (eve.count(None), eve.latest(None, 0, 9), eve.standings(None)) == (0, [], [])
        for match in (1, 2):
            for call in (eve.recording, eve.delete):
                assert refusal(call, match).startswith(f"There is no game {match}")
        eve.save_deck(replace(deck, data=deck.data | {"name": "Spoiled"}))
        eve.remember("speed", "slow")
        eve.advance("puzzles", "first", 9)

        ana = rig.library("Ana")
        assert ana.read_deck("kanoka", deck.key) == deck
        assert (ana.setting("speed"), ana.progress("puzzles")) == ("fast", {"first": 3})
        assert (rig.library("Cy").count(None), rig.library("Di").count(None)) == (1, 1)


async def test_a_player_cannot_see_into_or_delete_a_game_in_play_or_take_it_from_the_other(home):
    async with running_hub(home) as rig:
        _, bo = rig.pair()
        ana, seed = rig.library("Ana"), rig.referee(bo).stream.seed
        recording = ana.recording(1)
        assert {key for step in recording["steps"] for key in step} == {"public", "edition"}
        assert str(seed) not in str(recording)
        assert "still at its table" in refusal(ana.delete, 1)
        bo.send(Resign(1))
        ana.delete(1)
        await rig.crash()
        assert (rig.library("Ana").count(None), rig.library("Bo").count(None)) == (0, 1)


async def test_a_guest_names_no_file_and_no_other_method(home):
    async with running_hub(home) as rig:
        (home / "x.txt").write_text("135 " * 40)
        ana = rig.library("Ana")
        assert refusal(ana.read_deck, "kanoka", str(home / "x.txt")).startswith("Unknown deck")
        assert save(ana, "../../x").key == "x"
        for method in ("export", "settings", "__init__", "_saves", "notices", "start"):
            assert ana._line.call(method, [1]).error == "The server does not know that request."
        assert ana._line.call("count", [[], 2]).error == "The server could not read that request."
        assert not (home / "decks").exists()


async def test_a_deck_is_custom_by_its_cards_whatever_its_name(home):
    async with running_hub(home) as rig:
        library = rig.library("Ana")
        copy, other = save(library, "Copy"), save(library, "Metru Nui", discs=["135"] * 40)
        (ana := rig.connect("Ana")).send(table_for(decks=(copy.key,)))
        assert ana.table.terms == "Deck: Copy"
        ana.send(Leave())
        ana.send(table_for(decks=(other.key,)))
        assert ana.notice.startswith("The table is for fair decks, and 'Metru Nui' is custom.")
        ana.send(table_for(decks=(other.key,), fair=False))
        assert ana.table.terms == "Deck: Metru Nui (custom) · any deck allowed"


async def test_each_quota_has_its_sentence(home, monkeypatch):
    async with running_hub(home) as rig:
        for name, most in (
            ("DECKS_EACH", 2),
            ("DECKS", 3),
            ("PROGRESS_EACH", 1),
            ("LONGEST_REPLY", 20_000),
        ):
            monkeypatch.setattr(limits, name, most)
        ana, bo = rig.library("Ana"), rig.library("Bo")
        save(ana), save(bo)
        last = save(ana)
        assert refusal(save, ana) == "You have your 2 decks; delete one first."
        assert refusal(save, bo) == "This server has no room for more decks."
        assert ana.save_deck(last) == last
        assert "48 KB at most" in refusal(save, ana, description="x" * 48_000)
        assert "64 KB" in refusal(save, ana, description="x" * 64_000)
        assert refusal(save, ana, discs=["abc"]) == "That is not a deck for Kanoka."
        assert "up to 500 games" in refusal(ana.latest, None, 0, -1)
        for item, score in (("a", 10**30), ("a" * 101, 1), ("a", 1), ("b", 1)):
            ana.advance("t", item, score)
        assert ana.progress("t") == {"a": 1}
        assert [one.text[:26] for one in ana._line.client.all(Notice)] == [
            "That progress was not kept"
        ] * 3
        monkeypatch.setattr(limits, "LONGEST_REPLY", 100)
        assert "too large" in refusal(ana.read_deck, "kanoka", "metru-nui")


async def test_calls_have_a_rate_and_the_list_of_decks_outlasts_it(home):
    async with running_hub(home) as rig:
        ana = rig.library("Ana")
        decks = ana.decks("kanoka")
        for _ in range(199):
            ana.count(None)
        assert refusal(ana.count, None) == "Not so fast; wait a moment."
        assert ana.decks("kanoka") == decks != []


async def test_a_full_disk_refuses_a_deck_without_naming_a_path_and_keeps_a_setting(home):
    async with running_hub(home) as rig:
        ana, database = rig.library("Ana"), rig.hub.house.database
        database.rows("PRAGMA query_only = ON")
        ana.remember("speed", "fast")
        assert refusal(save, ana) == "The server's store has failed; tell the host."
        database.rows("PRAGMA query_only = OFF")
        rig.hub.tidy()
        assert rig.library("Ana").setting("speed") == "fast"


async def test_a_keyless_guest_who_made_a_deck_is_remembered(home):
    async with running_hub(home) as rig:
        line = DirectLine(rig.hub, "Ana", None)
        save(RemoteLibrary(line, line.welcome))
        await rig.drop(line.client)
        rig.hub.tidy()
        back = DirectLine(rig.hub, line.welcome.guest_code, None)
        assert RemoteLibrary(back, back.welcome).read_deck("kanoka", "secret").key == "secret"


async def test_of_too_many_accounts_those_who_own_least_are_forgotten(home, monkeypatch):
    async with running_hub(home) as rig:
        monkeypatch.setattr(limits, "ACCOUNTS", 3)
        save(rig.library("Ana"))
        rig.connect("Bo").send(Call("remember", ["speed", "fast"]))
        rig.connect("Cy"), rig.connect("Di")
        await rig.crash()
        rig.hub.tidy()
        assert [name for name in ("Ana", "Bo", "Cy", "Di") if not rig.hub.accounts.named(name)] == [
            "Cy"
        ]


async def test_a_call_on_a_socket_keeps_other_messages_in_order_and_gives_up(home, monkeypatch):
    async with running_hub(home) as rig:
        monkeypatch.setattr(remote, "PATIENCE", 0.05)
        ours, hubs = socket.socketpair()
        with ours, hubs:
            line, heard = HubLine(ours), []
            library = RemoteLibrary(line, Welcome("Ana", "", {}))
            await line.open(heard.append)
            assert refusal(library.count, None) == "The server did not answer in time."
            hubs.sendall(b"".join(map(pack, (Notice("a"), Reply(1, 5), Reply(2, 7), Notice("b")))))
            assert (library.count(None), heard) == (7, [])
            hubs.close()
            assert refusal(library.count, None) == remote.LOST
            await rig.wait()
        assert heard == [Notice("a"), Notice("b"), Farewell(remote.LOST)]
