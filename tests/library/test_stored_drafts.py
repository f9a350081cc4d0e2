"""Drafts at home: what is stored, and plain mode."""

import io
import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from cardgames_tui.competition.progress import Progress
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.library.competitions.stored import Competitions
from cardgames_tui.library.drafts import stored
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.competition import Entry, Terms
from tests.support.cli import run_command

DRAFT = Terms(("kari-ta",), "round-robin", seed=1, packs="draft")
SEALED = replace(DRAFT, packs="sealed")
ANA, BO, BOT = Entry("Ana"), Entry("Bo"), Entry("", "easy")


@pytest.fixture
def library():
    with closing(LocalLibrary()) as library:
        yield library


@pytest.fixture
def typed(monkeypatch, capsys):
    def run(command, *lines):
        stdin = io.TextIOWrapper(io.BytesIO("".join(f"{line}\n" for line in lines).encode()))
        monkeypatch.setattr(sys, "stdin", stdin)
        code, out, errors = run_command(monkeypatch, capsys, f"{command} --plain")
        return out if code == 0 else errors

    return run


@pytest.mark.parametrize(
    ("terms", "entries", "cause"),
    [
        (DRAFT, [ANA], "2 to 8 players, not 1"),
        (SEALED, [ANA, *[BOT] * 8], "2 to 8 players, not 9"),
        (replace(DRAFT, games=("raka",)), [ANA, BO], "Only a tournament of Kari-Ta"),
        (DRAFT, [ANA, Entry("Bo", deck="takri")], "Nobody brings a deck"),
    ],
)
def test_what_cannot_be_drafted_is_refused(library, terms, entries, cause):
    with pytest.raises(CardGamesError, match=cause):
        library.organise(terms, entries)
    assert library.competitions() == []


def test_no_game_is_due_until_every_deck_is_in_and_then_each_plays_their_own(library):
    number, decks = library.organise(SEALED, [ANA, BO]), {}
    for seat in (0, 1):
        assert Progress(library.competition(number)).due == []
        decks[seat] = sorted(library.draft(number, seat).picks[:30])
        library.build(number, seat, decks[seat], True)
    (fixture,) = Progress(competition := library.competition(number)).due
    plan = Competitions(library._database).plan(competition, fixture)
    for seat, deck in zip(fixture.seats, plan.decks, strict=True):
        assert [one["name"] for one in deck["cards"] for _ in range(one["copies"])] == decks[seat]


def test_a_draft_keeps_its_cards_when_the_pool_changes(library, monkeypatch):
    old = {
        name: replace(card, points=1, source=card.source[:-1] + ', "flavour": "Old."}')
        for name, card in pool_cards("kari-ta").items()
    }
    with monkeypatch.context() as patch:
        patch.setattr(stored, "pool_cards", lambda game: old)
        number = library.organise(SEALED, [ANA, BO])
    assert {card.name: card for card in library.draft_cards(number)} == old
    library.build(number, 0, library.draft(number, 0).picks, True)
    deck = Competitions(library._database).entries(number)[0].deck
    assert {card["flavour"] for card in deck["cards"]} == {"Old."}


def test_a_pick_that_comes_twice_is_made_once(library):
    number = library.organise(DRAFT, [ANA, BO])
    first, second, *_ = library.draft(number, 0).pack
    library.pick(number, 0, 0, first)
    with pytest.raises(CardGamesError, match="made already"):
        library.pick(number, 0, 0, second)
    assert library.draft(number, 0).picks == (first,)


def test_a_bots_seat_is_secret_at_home_too(library):
    number = library.organise(DRAFT, [ANA, BOT])
    with pytest.raises(CardGamesError, match="not yours"):
        library.draft(number, 1 - library.competition(number).own[0])


def test_a_bot_picks_for_whoever_withdraws(library):
    number = library.organise(DRAFT, [ANA, BO, Entry("Cy")])
    library.withdraw(number, 0)
    assert [seat.taken for seat in library.draft(number, None).seats] == [3, 0, 0]
    library.withdraw(number, 1)
    assert library.draft(number, None).is_over
    assert Progress(library.competition(number)).champions == [2]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("DELETE FROM draft_packs WHERE place = 3", "damaged"),
        ("DELETE FROM draft_cards", "damaged"),
        ("UPDATE draft_cards SET card = '{'", "damaged"),
        ("UPDATE draft_picks SET entrant = 7", "damaged"),
        ("UPDATE draft_cards SET edition = 99", "newer"),
    ],
)
def test_a_draft_that_cannot_be_read_says_why_and_can_be_deleted(library, damage, cause):
    number = library.organise(DRAFT, [ANA, BOT])
    library._database.write(lambda db: db.execute(damage))
    with pytest.raises(CardGamesError, match=cause):
        library.draft(number, None)
    library.delete_competition(number)
    assert library._database.rows("SELECT * FROM draft_picks") == []


def test_in_plain_mode_enter_alone_drafts_builds_and_reaches_the_games(typed):
    # For each of two: 36 picks, a suggestion and handing it in. And 11 curtains.
    out = typed("draft --players Ana,Bo --seed 1", *[""] * (2 * 38 + 11))
    assert (out.count("Pass to"), out.count("You take"), out.count("Legal: 30")) == (11, 72, 2)
    assert "10 more hand-overs after this one." in out
    assert "Next: " in out.partition("Every deck is ready.")[2]


@pytest.mark.parametrize(("price", "verdict"), [(10, "."), (11, ", but unrated.")])
def test_a_drafted_deck_says_whether_it_will_be_rated(typed, monkeypatch, price, verdict):
    priced = {name: replace(card, points=price) for name, card in pool_cards("kari-ta").items()}
    monkeypatch.setattr(stored, "pool_cards", lambda game: priced)
    out = typed("draft --sealed --players Ana,bot --seed 1", "", "quit")
    assert f"30 cards{verdict} It costs {30 * price} points; rated games allow 300." in out


def test_in_plain_mode_a_mistake_takes_nothing(typed, library):
    out = typed("draft --players Ana,bot --seed 1", "1 15", "2 2", "1 2 3 4", "x", "3,5", "3")
    for words in ("from 1 to 14", "only once", "too many", "'x' is not a choice", "Take 1 more"):
        assert words in out
    assert len(library.draft(1, library.competition(1).own[0]).picks) == 2


def test_in_plain_mode_a_sealed_deck_is_built_by_number(typed):
    out = typed("draft --sealed --players Ana,bot --seed 1", "add 1 2", "cut 3", "done", "quit")
    for words in ("2 cards: a deck needs 28 more", "is not in your deck", "add 28"):
        assert words in out
    assert "1. 1 of 1 in the deck" in typed("draft", "quit")


def test_in_plain_mode_a_drafted_deck_is_saved_at_the_end(typed, library):
    out = typed("draft --sealed --players Ana,bot --seed 1", "", "", "withdraw Ana", "save")
    assert "Ana's deck is among your decks as 'sealed-deck'" in out
    handed_in = library.draft(1, library.competition(1).own[0]).deck
    cards = library.read_deck("kari-ta", "sealed-deck").data["cards"]
    assert [one["name"] for one in cards for _ in range(one.get("copies", 1))] == sorted(handed_in)


def test_a_draft_survives_kill_9_with_every_pick_that_was_shown(library):
    number = library.organise(DRAFT, [ANA, BOT, BOT])
    command, shown = [sys.executable, "-m", "cardgames_tui", "draft", "--plain"], []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, env=os.environ | {"PYTHONUNBUFFERED": "1"}) as run:
        print("\n" * 20, file=run.stdin, flush=True)
        while len(shown) < 8:
            if (line := next(run.stdout)).startswith("You take"):
                shown.append(line.removeprefix("You take ").rstrip(".\n"))
        run.kill()
    assert run.returncode == -signal.SIGKILL
    (seat,) = library.competition(number).own
    view = library.draft(number, seat)
    assert list(view.picks[:8]) == shown
    while view.pack:
        view = library.pick(number, seat, len(view.picks), view.pack[0])
    assert library.build(number, seat, view.picks, True).is_over
