"""A stored match holds its decisions, and takes little room."""

import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from cardgames_tui.games import GAMES
from cardgames_tui.library.saving import new_table, saved_table
from cardgames_tui.link.messages import Resign
from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import Saves
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.reproduce import reproduce
from cardgames_tui.table.snapshot import dump_position, load_decision, load_referee
from tests.compatibility.facts import play_on
from tests.server.rig import on_turn, running_hub
from tests.support.app import plan_for
from tests.support.tables import Guest
from tests.support.timer import FakeTimer
from tests.table.test_decisions import do_anything


def reproduced_kinds(saves):
    record = saves.read(1)
    stored = load_referee(record.setup, record.position)
    twin = Referee(stored.info, stored.setup, stored.stream.seed)
    decisions = [load_decision(twin, json.loads(line)) for line in record.decisions]
    kinds = {decision.kind for decision in reproduce(twin, decisions)}
    assert dump_position(twin) == record.position
    return kinds


@pytest.mark.parametrize("game", GAMES)
async def test_the_stored_decisions_give_the_stored_position_across_resumes(home, game):
    rng, people = Random(1), max(2, GAMES[game].players[0])
    with closing(Database(home)) as database:
        saves = Saves(database)
        table = new_table(plan_for(game, ",".join("ABC"[:people])), saves)
        for last in (False, False, True):
            table.clock.timer = FakeTimer()
            guest = Guest(table, *range(people))
            for _ in range(15 if game in ("kari-ta", "raka", "showdown", "kata-basic") else 2):
                await do_anything(guest, rng)
            while last and game in ("raka", "kari-ta") and "undo" not in reproduced_kinds(saves):
                assert not guest.update.ending
                await do_anything(guest, rng)
            if last:
                guest.send(Resign(0))
            table.close()
            kinds = reproduced_kinds(saves)
            table = last or saved_table(1, saves)
    assert kinds >= {"tap" if game == "showdown" else "move", "resign"} | (
        {"undo"} if game in ("raka", "kari-ta") else set()
    )


async def test_a_hosted_match_keeps_its_decisions_across_a_restart(home):
    async with running_hub(home) as rig:
        on_turn(*rig.pair())[0].take_default()
        await rig.crash()
        ana, bo = rig.connect("Ana"), rig.connect("Bo")
        on_turn(ana, bo)[0].take_default()
        ana.send(Resign(0))
        assert reproduced_kinds(rig.hub.house.saves) == {"deal", "move", "resign"}


def bytes_in_use(home):
    with closing(sqlite3.connect(home / "cardgames.db")) as db:
        pages, free, size = (
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("page_count", "freelist_count", "page_size")
        )
    return (pages - free) * size


@pytest.mark.parametrize("game", GAMES)
async def test_a_finished_game_of_two_takes_at_most_40_kb(home, game):
    with closing(Database(home)) as database:
        database.open()
        for seed in (1, 2):
            before = bytes_in_use(home)
            with closing(new_table(plan_for(game, "Ana,Bo", seed), Saves(database))) as table:
                while table.live_match.referee.outcome is None:
                    play_on(table.live_match, 10)
            assert bytes_in_use(home) - before <= 40_000
