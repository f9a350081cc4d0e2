"""Damage to what is stored is passed over, or refused in words."""

import json
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from cardgames_tui.engine.codec import encode
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules.controller import RakaController
from cardgames_tui.library.drafts.stored import Drafts
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.campaign import NewRun
from cardgames_tui.link.competition import Entry, Terms
from cardgames_tui.puzzles import catalogue
from cardgames_tui.store.lines import FRAMES, pack
from tests.server.rig import running_hub
from tests.server.test_guest_library import save
from tests.support.campaign import resign, walk
from tools.soak.surroundings import no_stray_failure


def damage(home, change):
    with closing(sqlite3.connect(home / "server" / "cardgames.db")) as db, db:
        db.execute(f"UPDATE {change}")


@pytest.mark.parametrize(
    "change",
    [
        "draft_clocks SET entrant = 99",
        "draft_clocks SET due = 'x', missed = 'x', pack = x'ff'",
        "draft_clocks SET due = 9e999",
        "draft_cards SET clan = x'ff', points = 9e999",
    ],
)
async def test_a_draft_goes_on(home, change):
    async with running_hub(home) as rig:
        with no_stray_failure():
            ana = rig.library("Ana")
            terms = Terms(("kari-ta",), "knockout", turn_seconds=60, packs="draft")
            ana.begin_competition(ana.organise(terms, [Entry(""), Entry("", "easy")]))
            (seat,) = ana.competition(1).own
            damage(home, f"{change} WHERE entrant = {seat}" if "clocks" in change else change)
            await rig.wait(1)
            view = ana.draft(1, seat)
            assert ana.draft_cards(1)
            assert len(ana.pick(1, seat, len(view.picks), view.pack[0]).picks) > len(view.picks)


async def test_a_drafts_clock_is_passed_over_if_its_entrant_is_misnumbered(home):
    async with running_hub(home) as rig:
        ana = rig.library("Ana")
        terms = Terms(("kari-ta",), "knockout", turn_seconds=60, packs="draft")
        ana.begin_competition(ana.organise(terms, [Entry(""), Entry("", "easy")]))
        (seat,) = ana.competition(1).own
        drafts = Drafts(rig.hub.house.database)
        assert list(drafts.dues(1)) == [seat]
        damage(home, f"entrants SET number = 2 WHERE number = {seat}")
        damage(home, f"draft_clocks SET entrant = 2 WHERE entrant = {seat}")
        assert drafts.dues(1) == {}


async def test_the_camp_opens_and_the_daily_run_can_be_begun(home):
    async with running_hub(home) as rig:
        ana, bo = rig.library("Ana"), rig.library("Bo")
        ana.begin_run(NewRun(daily=True))
        damage(home, "campaign_runs SET summary = x'1bff', points = 'x', wins = 0.5, ending = 7")
        damage(home, "campaign_runs SET deals = 'x'")
        assert [(run.about, run.ending) for run in ana.camp().runs] == [("\ufffd", "left")]
        assert [(one.points, one.wins) for one in bo.camp().scores] == [(0, 0)]
        assert bo.begin_run(NewRun(daily=True)).ending is None
        damage(home, "campaign_runs SET ending = 'won', rank = 'x'")
        assert {outset.best for outset in ana.camp().outsets} == {0}


@pytest.mark.parametrize(
    "change",
    [
        "accounts SET asked_for = x'ff', seen = 'x'",
        "accounts SET name = x'ff'",
        "further_keys SET credential = x'ff'",
        "settings SET key = x'ff'",
        "progress SET item = x'ff'",
        "decks SET name = x'ff', contents = x'ff', description = x'ff', revision = 'x'",
        "decks SET data = CAST(data AS BLOB), revision = -1",
    ],
)
async def test_a_member_is_let_in_and_finds_their_deck(home, change):
    async with running_hub(home) as rig:
        ana = rig.library("Ana")
        rig.hub.accounts.set_keys(rig.hub.accounts.named("Ana"), ("key:Ana", "key:laptop"))
        deck = save(ana)
        ana.remember("speed", "fast"), ana.advance("lessons", "raka")
    damage(home, change)
    async with running_hub(home) as rig:
        with no_stray_failure():
            ana = rig.library("Ana")
            assert deck.key in [option.key for option in ana.decks(deck.game)]
            assert ana.read_deck(deck.game, deck.key).data == deck.data
            assert list(ana.progress("lessons").values()) == [1]


@pytest.mark.parametrize("change", [{"rank": 99}, {"path": (77,)}, {"deck": {"Nobody": 30}}])
async def test_a_run_that_makes_no_sense_is_refused_and_holds_nothing_up(change):
    with closing(LocalLibrary()) as library:
        first = NewRun(library.camp().outsets[0].key)
        run = walk(library, library.begin_run(first), lambda run: run.page.phase == "fight")
        with closing(library.fight_in_run(run.number)) as link:
            _, sound = library._campaign._read(run.number)
            text = pack(json.dumps(encode(replace(sound, **change))))
            damage = "UPDATE campaign_runs SET position = ?"
            library._database.write(lambda db: db.execute(damage, [text]))
            with pytest.raises(CardGamesError, match="Run 1 is damaged"):
                library.fight_in_run(run.number)
            resign(link._table, 1)
        assert not library.unfinished()
        assert library.begin_run(first).number == 2


@pytest.mark.parametrize("change", ["count = 9e999", "count = 0", "count = -9", "number = 99"])
def test_later_frames_are_saved_after_a_row_that_is_miscounted(change):
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE TABLE steps (match, number, count, frames, PRIMARY KEY (match, number))")
        FRAMES.write(db, 1, ["a", "b"], whole=False)
        db.execute(f"UPDATE steps SET {change}")
        FRAMES.write(db, 1, ["a", "b", "c"], whole=False)
        assert FRAMES.read(db, 1) == ["a", "b", "c"]


def test_a_puzzle_whose_position_makes_no_sense_says_so():
    sound = catalogue.find_puzzle("raka", 1)
    unprovable = sound.model_copy(update={"rules": sound.rules | {"turn_limit": 99}})
    with closing(LocalLibrary()) as library:
        for damage in (
            patch("cardgames_tui.puzzles.policy.find_puzzle", return_value=unprovable),
            patch.object(RakaController, "prompt", side_effect=KeyError("No such card")),
        ):
            with damage, pytest.raises(CardGamesError, match="install cardgames-tui again"):
                library.puzzle("raka", 1)


def test_a_damaged_puzzle_file_says_so(monkeypatch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "raka.json").write_text("{")
    monkeypatch.setattr(catalogue, "files", lambda package: tmp_path)
    with pytest.raises(CardGamesError, match="install cardgames-tui again"):
        catalogue.puzzle_file.__wrapped__("raka")
