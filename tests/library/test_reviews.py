"""Whole reviews, and practice from them, through a library."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from cardgames_tui.analysis import study
from cardgames_tui.analysis.retrace import record_of, retrace
from cardgames_tui.analysis.summary import summary
from cardgames_tui.engine.codec import encode_tagged
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.hosted.lobby import AtTable, Leave, UseCode
from cardgames_tui.link.messages import Rematch, Resign, Undo, Update
from tests.server.rig import running_hub, table_for
from tests.support.app import plan_for
from tests.support.history import play_out
from tests.support.reviews import SHORT, review_of, thrown_away
from tests.support.tables import Guest
from tests.support.terminal import ROOT


@pytest.fixture
def library():
    with closing(LocalLibrary(bot_pause=0)) as library:
        yield library


def in_the_store(home, statement):
    with closing(sqlite3.connect(home / "cardgames.db")) as db, db:
        return db.execute(statement).fetchall()


async def test_a_review_is_kept_and_comes_out_the_same_when_it_must_be_redone(
    library, home, monkeypatch
):
    await thrown_away(library)
    first = await review_of(library, 1)
    assert summary(first, 0).faults and first.chances[-1] == (0, 1)
    assert summary(first, 0).accuracy < summary(first, 1).accuracy
    with monkeypatch.context() as patch:
        patch.delattr(study, "judge")
        assert await review_of(library, 1) == first
    for spoiling in ("gain = 1, version = version + 1", "gain = 'torn'", "other = 99"):
        in_the_store(home, f"UPDATE verdicts SET {spoiling}")
        assert await review_of(library, 1) == first
    library.delete(1)
    assert in_the_store(home, "SELECT * FROM verdicts") == []


async def test_an_unfinished_game_has_no_review_no_practice_and_no_decisions_to_read(library):
    await play_out("kanoka", moves=3)
    assert "decisions" not in library.recording(1)
    for ask in (lambda: library.review(1), lambda: library.practise(1, 1)):
        with pytest.raises(CardGamesError, match="not finished"):
            ask()


async def test_decisions_that_do_not_fit_the_game_are_refused_in_words(library):
    await thrown_away(library)
    recording = library.recording(1)
    for decisions in (recording["decisions"][:-1], [{"kind": "deal"}, 7]):
        with pytest.raises(CardGamesError, match="no longer lead to its result"):
            await review_of(library, library.borrow(recording | {"decisions": decisions}))


async def test_a_move_that_was_taken_back_is_not_judged_and_resigning_is_not_luck(library):
    table = library.start(plan_for("kari-ta", "Ana,Bo"))._table
    guest = Guest(table, 0, 1)
    while not (ask := guest.update.asks[0]).can_undo:
        guest.send(guest.default_answer())
    undone = len(table.live_match.referee.decisions) - 1
    guest.send(Undo(ask.seat, ask.number))
    guest.send(guest.default_answer())
    guest.send(Resign(0))
    review, positions = retrace(record_of(library.recording(1)))
    numbers = [position.number for position in positions]
    assert undone not in numbers and undone + 2 in numbers
    assert review.chances[-1] == (0, 1) and 0.1 < review.shares[0] < 0.9


async def test_practice_goes_on_from_that_decision_against_a_bot_and_is_never_stored(library):
    await play_out("kanoka", "Ana,Bo", rules=SHORT)
    position = retrace(record_of(library.recording(1)))[1][1]
    seat, standings = position.view.me, library.standings(None)
    table = library.practise(1, position.number)._table
    assert [player.bot is None for player in table.live_match.players] == [seat == 0, seat == 1]
    guest = Guest(table, seat)
    assert guest.update.views[seat] == position.view
    await guest.play(200)
    assert guest.update.ending.match is None
    guest.send(Rematch())
    assert guest.update.views[seat] == position.view
    assert (library.count(None), library.standings(None)) == (1, standings)
    for number in (-1, 0, 10**30):
        with pytest.raises(CardGamesError, match="has no move"):
            library.practise(1, number)


async def test_practice_starts_on_the_better_move_each_time(library):
    await thrown_away(library)
    faults = summary(await review_of(library, 1), 0).faults
    assert faults
    for fault in faults:
        guest = Guest(library.practise(1, fault.number, fault.better)._table, 0)
        for _ in range(2):
            assert encode_tagged(guest.default_answer().move) == fault.moment.other.move
            guest.send(Resign(0))
            guest.send(Rematch())


async def test_a_guest_reviews_and_practises_only_a_finished_game_that_they_may_see(home):
    async with running_hub(home) as rig:
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        ana.send(table_for(rules=SHORT, private=True))
        bo.send(UseCode(ana.last(AtTable).code))
        stranger = rig.library("Cy")
        with pytest.raises(CardGamesError, match="not finished"):
            rig.hub.house.library(ana.visitor.account).review(1)
        await rig.play_out(ana, bo)
        match = ana.last(Update).ending.match
        for ask in (lambda: stranger.review(match), lambda: stranger.practise(match, 1)):
            with pytest.raises(CardGamesError, match="no game"):
                ask()
        ana.send(Leave())
        library = rig.library("Ana")
        review = await review_of(library, match)
        assert review.names == ("Ana", "Bo") and review.moves
        assert library.practise(match, review.moves[0].number).game == "kanoka"
        with pytest.raises(CardGamesError, match="first 1000 moves"):
            library.practise(match, 1001)


# The command.


@pytest.fixture
def lost(library, monkeypatch):
    monkeypatch.setattr("cardgames_tui.link.jobs.POLL_SECONDS", 0.01)
    asyncio.run(thrown_away(library))


def test_the_json_is_the_same_from_the_history_and_from_an_export(lost, cardgames, tmp_path):
    code, out, _ = cardgames("review --json")
    review = json.loads(out)
    assert code == 0 and [player["name"] for player in review["players"]] == ["Ana", "Bot"]
    assert all(0 <= player["accuracy"] <= 100 for player in review["players"])
    assert any(move["better"] and move["why"] for move in review["moves"] if move["seat"] == 0)
    cardgames("export 1", tmp_path / "lost.json")
    assert cardgames("review --json", tmp_path / "lost.json") == (0, out, "")


def test_plain_mode_reads_the_review_out_and_tries_a_move_again(lost, cardgames, monkeypatch):
    lines = iter(["99", "1", "quit", "quit"])

    async def read_line():
        return next(lines)

    monkeypatch.setattr("cardgames_tui.cli.plain.read_line", read_line)
    code, out, _ = cardgames("review 1 --plain")
    assert code == 0 and "Ana: accuracy" in out and "   Better: " in out
    assert "Ana, choose a disc" in out and "It was only practice." in out


def test_plain_mode_keeps_the_lesser_mistakes_until_it_is_asked(lost, cardgames, monkeypatch):
    lines = iter(["all", "quit"])

    async def read_line():
        return next(lines)

    monkeypatch.setattr("cardgames_tui.cli.plain.read_line", read_line)
    monkeypatch.setattr("cardgames_tui.ui.words.review_words.MATTERED", 1)
    first, then, _ = cardgames("review 1 --plain")[1].split("To try a move again")
    assert "of Ana's, type all." in first and "type all" not in then
    assert first.count("Better: ") < then.count("Better: ")
    assert then.count("Better: ") == cardgames("review 1")[1].count("Better: ")


def test_a_game_of_the_first_release_says_why_it_has_no_review(cardgames):
    old = ROOT / "tests/compatibility/releases/0.1.0/kanoka-2.replay.json"
    code, out, err = cardgames("review --json", old)
    assert (code, out) == (2, "") and "without its decisions" in err
