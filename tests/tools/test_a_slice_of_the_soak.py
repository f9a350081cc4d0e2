"""The first few trials of each part of `make soak`."""

import sys

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.calls import CALLS
from tools.soak.parts import calls, dialogs, games, kills, plain, readers, screens
from tools.soak.tally import Tally

SESSIONS = [*range(len(screens.FIRST_PLACES)), *map(screens.PLACES.index, ("run", "hosted draft"))]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits another process")


def counts(part, numbers, **options):
    tally = Tally()
    part.run(numbers, tally, **options)
    return tally.counts


def test_games(monkeypatch):
    monkeypatch.setattr(games, "STRANGE_DECKS", 1)
    monkeypatch.setattr(games, "AT_A_POSITION", games.AT_A_POSITION[:5])
    done = counts(games, range(len(games.ROTATION)))
    assert all(done[f"games of {game}"] >= 3 for game in GAMES)


@pytest.mark.parametrize("number", SESSIONS, ids=screens.PLACES.__getitem__)
def test_screens(number):
    assert counts(screens, [number], inputs=15)["inputs"] == 15


def test_the_monkey_begins_where_it_would_seldom_wander():
    done = counts(screens, [screens.PLACES.index("hosted draft deck")], inputs=1)
    assert done["inputs at DraftDeckScreen"] == 1


def test_dialogs():
    assert counts(dialogs, [dialogs.PLACES.index("series")], rounds=1).total() >= 1


def test_plain():
    scenes = [("tournament", False), ("draft", True)]
    assert counts(plain, map(plain.SCENES.index, scenes), lines=30)["lines"] == 60


@on_linux
def test_own_bots():
    from tools.soak.parts import own_bots

    assert counts(own_bots, [1]) == {"bots on a server": 1}


def test_calls():
    assert counts(calls, [0], rounds=1).total() == len(CALLS)


@on_linux
def test_modes():
    from tools.soak.parts import modes

    assert len(counts(modes, [0, 3, 5, 6, 9])) == 5


@on_linux
def test_club():
    from tools.soak.parts import club

    assert len(counts(club, range(2, len(club.SCENES)))) == 4


def test_readers():
    assert len(counts(readers, range(len(readers.READERS)))) == len(readers.READERS)


def test_a_kill():
    assert counts(kills, [0])["local programs killed"] == 1


@on_linux
def test_a_full_disk():
    from tools.soak.parts import full_disk

    assert counts(full_disk, [0])["full disks during local play"] == 1
