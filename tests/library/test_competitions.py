"""Series and tournaments at home, through the library and the command."""

import io
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from cardgames_tui.competition import words
from cardgames_tui.competition.progress import Progress
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link import jobs
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.link.messages import Resign
from cardgames_tui.simulation import unseen
from tests.support.own_bots import RAISES, write_bot

PEOPLE = [Entry("Ana"), Entry("Bo"), Entry("Cy")]


@pytest.fixture
def library(monkeypatch):
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.001)
    with closing(LocalLibrary(bot_pause=0)) as library:
        yield library


@pytest.fixture
def typing(cardgames, monkeypatch, library):
    def run(line, typed=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return cardgames(line)

    return run


def play(link, loser=None):
    """Returns the seating and the last update."""
    heard = []
    with closing(link):
        link.open(heard.append)
        if loser:
            link.send(Resign(heard[0].setup.names.index(loser)))
    return heard[0], heard[-1]


def test_in_a_series_each_keeps_their_deck_as_the_seats_turn(library):
    first, second = (deck for deck in library.decks("kari-ta")[1:3])
    entries = [Entry("Ana", deck=first.key), Entry("Bo", deck=second.key)]
    number = library.organise(Terms(("kari-ta",), "series", 3), entries)
    seated, update = play(library.play_next(number), "Bo")
    assert [deck.name for deck in seated.setup.decks] == [first.name, second.name]
    assert update.notes[0] == "Ana 1–0 Bo. Next: game 2 of 3"
    seated, update = play(library.play_next(number))
    assert (seated.setup.names, seated.setup.decks[0].name) == (("Bo", "Ana"), second.name)
    assert update.notes[0] == "Game 2 of 3: Ana 1–0 Bo"
    assert play(library.resume(None), "Bo")[1].notes[0] == "Ana wins the series 2–0"


def test_a_game_that_was_left_comes_first_and_a_deleted_one_keeps_its_result(library):
    number = library.organise(Terms(("kanoka",), "round-robin"), [*PEOPLE, Entry("Di")])
    names = play(library.play_next(number))[0].setup.names
    seated, update = play(library.play_next(number), names[0])
    assert (seated.setup.names, library.count(None)) == (names, 1)
    library.delete(update.ending.match)
    assert words.latest(Progress(library.competition(number))) == f"{names[1]} beat {names[0]}"


def test_a_game_that_a_withdrawal_overtook_counts_for_nothing(library):
    number = library.organise(Terms(("kanoka",), "knockout"), PEOPLE)
    with closing(library.play_next(number)) as link:
        link.open(lambda message: None)
        library.withdraw(number, 1)
        link.send(Resign(1))
    assert [result.kind for result in library.competition(number).results] == ["withdrew"]
    with pytest.raises(CardGamesError, match="nothing left"):
        library.withdraw(number, 1)


def test_a_withdrawal_and_a_deletion_take_their_unfinished_games_with_them(library):
    number = library.organise(Terms(("kanoka",), "knockout"), PEOPLE)
    play(library.play_next(number))
    library.declare_absent(number, 2)
    assert library.unfinished() == []
    play(library.play_next(number))
    library.delete_competition(number)
    assert (library.unfinished(), library.competitions()) == ([], [])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE competitions SET format = 'swiss'",
        "UPDATE competitions SET games = 'chess'",
        "UPDATE competitions SET rules = x'ff'",
        "DELETE FROM entrants WHERE number > 0",
        "INSERT INTO results VALUES (1, 0, 'won', 77, 0, 1, NULL)",
    ],
)
def test_a_damaged_competition_says_so_and_its_game_is_still_saved(library, home, damage):
    number = library.organise(Terms(("kanoka",), "knockout"), PEOPLE)
    loser = play(library.play_next(number))[0].setup.names[0]
    with closing(sqlite3.connect(home / "cardgames.db")) as db, db:
        db.execute(damage)
    with pytest.raises(CardGamesError, match="damaged"):
        library.competition(number)
    assert (library.competitions(), play(library.resume(None), loser)[1].saved) == ([], True)


def test_bots_settle_a_tournament_alone_and_a_seed_repeats_it(typing):
    line = "tournament kanoka,showdown --players bot:random,bot:random,bot:easy --seed 4 --plain"
    code, out, _ = typing(line)
    assert (code, out) == (0, typing(line)[1])
    assert out.endswith(" is the champion.\n")
    assert "Random bot B" in out
    assert out.startswith("Kanoka and Card Kata: Showdown round robin: ")
    assert len(re.findall(r"^.* v .*; Round \d of 3: .*(won|drawn)\.$", out, re.MULTILINE)) == 3


async def test_a_bots_game_that_has_ended_is_kept_when_the_rest_are_stopped(library, monkeypatch):
    winners = [1]

    def winner_of(plan):
        if not winners:
            raise CardGamesError("Stopped.")
        return winners.pop()

    monkeypatch.setattr(unseen, "winner_of", winner_of)
    number = library.organise(Terms(("raka",), "knockout"), [Entry("", "random")] * 4)
    with pytest.raises(CardGamesError, match="Stopped"):
        async for _ in jobs.follow(library, library.settle_bots(number), object):
            pass
    assert [(one.kind, one.entrant) for one in library.competition(number).results] == [("won", 3)]


def test_a_bot_of_ones_own_can_enter_and_loses_each_game_in_which_it_fails(typing, home):
    write_bot(home, "oops", RAISES)
    out = typing("tournament kanoka --players bot:oops,bot:random,bot:random --plain")[1]
    assert "3rd Oops bot, 0 points: won 0, drew 0, lost 2." in out
    assert "ZeroDivisionError" in (home / "crash.log").read_text()


def test_plain_mode_plays_a_series_and_a_tournament_that_is_quit_goes_on(typing):
    out = typing("play kanoka --players Ana,bot:random --best-of 3 --plain", "resign\nyes\n" * 2)[1]
    assert out.endswith("Bot wins the series 2–0.\n")
    line = "tournament kanoka --players Ana,Bo,Cy --format knockout --plain"
    out = typing(line, "withdraw Zed\nwithdraw ana\nquit\n")[1]
    assert "No person here is called 'Zed'." in out
    assert "--resume 2" in out
    assert typing("tournament --plain", "absent Bo\n")[1].endswith("Cy is the champion.\n")
    assert typing("tournament --list")[1].startswith("2. Kanoka knockout: Cy is the champion.")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("tournament", "no tournament yet"),
        ("tournament --resume 7", "no series or tournament 7"),
        ("tournament kanoka", "give its games and --players"),
        ("tournament kanoka --players A,B", "3 to 16 players, not 2"),
        ("tournament kanoka --players " + ",".join("ABCDEFGHIJKLMNOPQ"), "not 17"),
        ("tournament kanoka,chess --players A,B,C", "Unknown game 'chess'"),
        ("tournament kanoka --players A,B,a", "Two players are called"),
        ("tournament kanoka --players A,B,bot:wise", "Unknown bot 'wise'"),
        ("tournament kanoka,raka --players A,B,C --rule life=3", "rotation"),
        ("tournament kanoka --players A,B,C --rule lives=3", "lives"),
        ("tournament kanoka --players A,B,C --deck x --deck y", "not 2 for 3"),
        ("tournament showdown --players A,B,C", "needs the full screen"),
        ("play kanoka --players A,B --best-of 0", "best of 1 to 15"),
        ("play kanoka --players A,B,C --best-of 3", "is for 2 players"),
    ],
)
def test_what_cannot_be_played_is_refused_and_leaves_nothing(typing, library, line, said):
    code, _, err = typing(f"{line} --plain")
    assert code
    assert said in err
    assert library.competitions() == []


def test_a_tournament_survives_kill_9_with_no_result_lost_or_counted_twice(library):
    """Each process is killed just after it has shown a result, whatever it is doing."""
    entries = [*PEOPLE, Entry("Di"), Entry("", "random")]
    number = library.organise(Terms(("kanoka",), "round-robin", 3, {"life": 3}, seed=1), entries)
    command = [sys.executable, "-m", "cardgames_tui", "tournament", "--plain"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    kept, ends = (), []
    while not ends or ends[-1]:
        with subprocess.Popen(command, **pipes, env=os.environ | {"PYTHONUNBUFFERED": "1"}) as run:
            shown = 0
            for line in run.stdout:
                if line.startswith(("Choose 1", "Pass to", "Next:")):
                    print(file=run.stdin, flush=True)
                shown += ". Next: " in line or (": " in line and " beat " in line)
                if shown == 4 and len(ends) < 2:
                    run.kill()
                    break
            ends.append(run.wait())
        results = library.competition(number).results
        assert results[: len(kept)] == kept
        assert len(results) >= len(kept) + shown
        finished = [game.id for game in library.latest(None, 0, 100) if game.finished]
        assert sorted(result.match for result in results if result.match) == sorted(finished)
        kept = results
    progress = Progress(library.competition(number))
    assert ends == [-signal.SIGKILL, -signal.SIGKILL, 0]
    assert (len(progress.champions), library.unfinished()) == (1, [])
    assert sum(pairing.games for pairing in progress.pairings) == len(kept)
