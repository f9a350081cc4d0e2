"""The command, plain mode and the screens, at home and for a guest."""

import io
import json
import sys

import pytest

from cardgames_tui.puzzles.catalogue import GAME_IDS, daily, find_puzzle
from tests.server.guest import hosted
from tests.server.rig import running_hub
from tests.server.test_plain_lobby_words import plain
from tests.support.app import running

FIRST = find_puzzle("kanoka", 1)


def test_plain_mode_misses_retries_solves_and_goes_on(cardgames, monkeypatch):
    typed = "3\n1\n3\n\ngoal\n1\nretry\n1\n2\n\nquit\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    code, out, _ = cardgames("puzzle kanoka --plain")
    explained = FIRST.solution[0].replace("Solver", "Player 1")
    marks = ("Not solved.", explained, "Solved!", "Kanoka puzzle 2", "You left")
    places = [out.index(mark) for mark in marks]
    assert (code, places) == (0, sorted(places))
    assert out.index("Rival's 225 is on the table.") < out.index("1. Defend with")
    assert "In the pile: 358 (9/10), 461 (2/1)." in out
    first, second, *_ = json.loads(cardgames("puzzle kanoka --json")[1])
    assert (first["status"], first["solved"], second["status"]) == ("solved", True, "new")


def test_the_list_names_every_puzzle_and_gives_none_away(cardgames):
    listed, out = json.loads(cardgames("puzzle --list --json")[1]), cardgames("puzzle --list")[1]
    assert {one["game"] for one in listed} == set(GAME_IDS)
    assert [one["id"] for one in listed if one["daily"]] == [daily().id]
    assert all(one["title"] in out for one in listed)
    assert not {"hint", "idea", "solution", "key", "state"} & set(listed[0])


@pytest.mark.parametrize(
    ("words", "said"),
    [("showdown", "has no puzzles"), ("chess", "chess"), ("kanoka 0", "choose 1 to 30")],
)
def test_a_puzzle_that_does_not_exist_is_refused(cardgames, words, said):
    code, _, err = cardgames(f"puzzle {words} --list")
    assert code == 2
    assert said in err


async def test_one_key_tries_again_and_one_goes_on():
    async with running() as ui:
        await ui.press("z")
        assert "Puzzle of the day" in ui.text
        ui.app.open_puzzles(FIRST)
        await ui.settle()
        await ui.press("enter", "t")
        assert all(words in ui.text for words in ("Win in 2 duels", "In the pile", FIRST.hint))
        assert "kept 141 171" in ui.text and "· kept" not in ui.text
        await ui.press("3", "enter", "enter")
        assert "There is a sure way" in ui.text
        await ui.press("x")
        assert "(the mistake)" in ui.text
        await ui.press("escape", "enter", "3", "enter", "r", "enter", "2", "enter")
        assert FIRST.idea[:40] in ui.text
        await ui.press("enter")
        assert "2. Think of the reply" in ui.text
        await ui.press("escape", "4")
        assert "1 of 30 solved" in ui.text


async def test_the_smallest_screen_labels_every_key():
    async with running() as ui:
        for game, number in (("raka", 17), ("kari-ta", 12)):
            ui.app.open_puzzle(find_puzzle(game, number))
            await ui.settle()
            assert "r retry  g goal" in ui.text and "t hint  l log  ? rules  esc menu" in ui.text
        await ui.press("enter")
        tried = ui.screen
        await ui.click("retry")
        assert ui.screen is not tried and "Two plates" in ui.text


async def test_a_guest_solves_one_and_goes_on_to_the_next(home):
    async with hosted(home) as ana:
        await ana.press("z", until="Puzzle of the day")
        ana.app.open_puzzle(FIRST)
        await ana.until("to defend with")
        await ana.press("t", until=FIRST.hint)
        await ana.press("enter", until="to attack with")
        await ana.press("2", "enter", until="1 of 30 solved")
        await ana.press("enter", until="Think of the reply")
        await ana.press("escape", "4", until="1 of 30 solved")
        await ana.press("escape", until="New table")


async def test_a_plain_guests_progress_is_their_own(home):
    async with running_hub(home) as rig:
        ana, bo = await plain(rig, "Ana"), await plain(rig, "Bo")
        assert "choose 1 to 30" in await ana("puzzle kanoka 99")
        assert "Take the scratch" in await ana("puzzle kanoka")
        await ana("1")
        assert "Solved!" in await ana("2")
        assert "The lobby." in await ana("4")
        assert "Kanoka, 1 of 30 solved" in await ana("puzzles")
        assert "Take the scratch (easy, new)" in await bo("puzzles kanoka")
