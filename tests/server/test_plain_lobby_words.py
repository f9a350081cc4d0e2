"""A plain guest's lessons, rules, past games and account, on a hub in this process."""

import re

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import AtTable, Welcome
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.messages import Resign
from cardgames_tui.server.lobby import limits
from cardgames_tui.ui.plain.guest import PlainGuest
from tests.server.rig import DirectLine, running_hub, table_for
from tests.server.test_control import operator
from tests.server.test_stored_games import play

FOR_A_SHELL = re.compile(r"cardgames |\bfiles?\b|\bfolder|\.json|\s`?--[a-z]")


@pytest.fixture(autouse=True)
def no_rates(monkeypatch):
    monkeypatch.setattr(limits.Allowance, "spend", lambda *_: True)


async def plain(rig, name, key=""):
    """A function that types a line, and gives all that has been said since the last."""
    line, said = DirectLine(rig.hub, name, None if key is None else f"key:{name}"), []
    client = LobbyClient(line, line.welcome)
    guest = PlainGuest(client, lambda *lines: said.extend(lines))
    await client.open(guest.changed)
    await rig.wait()

    async def typed(text=None):
        if text is not None:
            guest.typed(text)
        for _ in range(3):
            await rig.wait()
        heard, said[:] = "\n".join(said), []
        assert not FOR_A_SHELL.search(heard), heard
        return heard

    return typed


@pytest.mark.parametrize(
    "game", [one.id for one in GAMES.values() if one.has_lesson and not one.race]
)
async def test_a_newcomer_is_coached_to_the_end_of_each_guided_game(home, game):
    async with running_hub(home) as rig:
        ana = await plain(rig, "Ana")
        assert "New here? Type learn" in await ana()
        heard = await ana(f"learn {game}")
        assert "Coach, step 1 of" in heard and "saved" not in heard
        while "Coach, step" in heard:
            heard = await ana("")
            assert not re.search(r"(?m)^Coach.*( [b-z] |[Pp]ress |↑|[{|}])", heard), heard
        assert "Coach: " in heard
        if "Game over" not in heard:
            heard = await ana("quit")
            assert heard.startswith("You left the guided game.")
        assert "The lobby." in heard
        assert "New here" not in await (await plain(rig, "Ana"))()


async def test_every_games_rules_are_read_out_with_no_word_of_files_or_commands(home):
    async with running_hub(home) as rig:
        ana = await plain(rig, "Ana")
        for number, info in enumerate(GAMES.values(), 1):
            assert f"{number}. {info.title}." in await ana("rules")
            assert "House rules" in await ana(str(number))
        assert "Unknown game 'chess'" in await ana("rules chess")
        assert "needs the full screen" in await ana("learn showdown")
        assert "replay NUMBER" in await ana("help")


async def test_past_games_are_listed_replayed_and_forgotten(home):
    async with running_hub(home) as rig:
        bo = rig.connect("Bo")
        bo.send(table_for(seats="me,bot", rules={"duel_limit": 2}))
        await rig.play_out(bo)
        cy = rig.connect("Cy")
        for private in [True] + [False] * 10:
            play(cy, private=private)
        cy = await plain(rig, "Cy")
        await cy()
        assert "11 games. Your history keeps your latest 1,000" in await cy("history")
        assert "1. Game 2, Kanoka" in await cy("11")
        assert "Cy: 0 won, 11 lost" in await cy("records kanoka")
        assert "11. Older games." in await cy("finished")
        assert "1. Game 1, Kanoka" in await cy("11")
        assert "Part 1 of" in await cy("1")
        assert "Bo's cards: " in await cy("cards bo")
        assert "life" in await cy("table")
        assert "Game over." in await cy("rest")
        assert "That was the end" in await cy("")
        assert "Part 1 of" in await cy("1")
        assert "The lobby." in await cy("quit")
        await cy("forget 2")
        assert "Deleted game 2." in await cy("1")
        assert "There is no game 2 for you" in await cy("replay 2")
        assert "a game's number" in await cy("replay " + "9" * 5000)


async def test_a_guest_is_told_of_the_code_offered_the_seat_and_adds_a_key(home):
    async with running_hub(home) as rig:
        operator(rig).motd("Welcome")
        dee = await plain(rig, "dee", None)
        assert "Message of the day: Welcome" in await dee()
        code = re.search(r"Note guest code (\S+): only it gets this seat back", await dee("1"))[1]
        again = await plain(rig, "dee")
        assert "A guest called dee has a seat waiting" in await again()
        assert "To add this key, type account" in await again(f"code {code}")
        operator(rig).say("Tea")
        assert await again() == "The host says: Tea"
        assert "lobby first" in await again("account")
        await again("2")
        assert "You have 0 of your 20 decks." in await again("account")
        assert "This key is yours now" in await again("1")
        await again("account")
        code = re.search(r"and (\S+) as your name", await again("1"))[1]
        assert rig.connect(code, key="laptop").last(Welcome).name == "dee"


async def waiting_for_bo(rig):
    """Ana is in plain mode, at a table where Bo has the move."""
    bo, ana = rig.connect("Bo"), await plain(rig, "Ana")
    bo.send(table_for())
    await ana(f"code {bo.last(AtTable).code}")
    if not bo.ask:
        await ana("")
    assert bo.ask
    return ana, bo


async def test_out_of_turn_a_guest_can_read_the_table_and_resign(home):
    async with running_hub(home) as rig:
        ana, _ = await waiting_for_bo(rig)
        assert "Your cards: " in await ana("table")
        assert "resign: give up" in await ana("help")
        for line, reply in (("resign", "Type yes"), ("no", "waiting for"), ("yes", "waiting for")):
            assert reply in await ana(line)
        await ana("resign")
        assert "Game over. Bo wins!" in await ana("yes")


async def test_a_resignation_is_confirmed_even_if_the_turn_has_come_meanwhile(home):
    async with running_hub(home) as rig:
        ana, bo = await waiting_for_bo(rig)
        await ana("resign")
        while bo.ask:
            bo.take_default()
        assert "the default is" in await ana()
        assert "Game over. Bo wins!" in await ana("yes")


async def test_a_finished_table_is_listed_as_finished_and_not_as_ones_seat(home):
    async with running_hub(home) as rig:
        ana, bo = await waiting_for_bo(rig)
        bo.send(Resign(0))
        await ana()
        assert "Kanoka with Bo and Ana: finished" in await ana("2")
