"""Campaigns, drafts, tournaments and migrations, at home and on a server, when things go wrong.

A child process plays until it is killed, or for a while on a full disk; or rows are damaged.
Then the evening must go on. It needs Linux.
"""

import asyncio
import json
import os
import pickle
import signal
import sqlite3
import traceback
from contextlib import closing, suppress
from functools import cache
from itertools import count, product
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardgames_tui.competition.progress import Progress
from cardgames_tui.library.campaign import snapshots
from cardgames_tui.library.competitions import rows
from cardgames_tui.link import campaign
from cardgames_tui.link.competition import OCCASION
from cardgames_tui.store.database import Database, StoreError
from tests.compatibility.facts import RELEASES, unpacked
from tests.support.app import running
from tests.support.timer import FakeTimer
from tools.soak.mangling import as_bytes
from tools.soak.parts.full_disk import leave_room
from tools.soak.regular import evening, move_in, store_of
from tools.soak.surroundings import set_apart

FULL = 1000
NEW_TABLES = ("campaign_runs", "competitions", "entrants", "results", "occasions", "stakes")
NEW_TABLES += ("draft_cards", "draft_packs", "draft_picks", "draft_clocks")
NEW_TABLES += ("ratings", "rated_games", "rated_against")
CELLS = [None, -1, 0, 1, 2, 99, 2**62, 0.5, 1e308, float("inf"), "", "x", "\x1b[/]", "1/x", b"\xff"]


def run(numbers, tally):
    for number in numbers:
        (scene, hosted), rng = SCENES[number % len(SCENES)], Random(number)
        name = f"{scene.__name__.replace('_', ' ')} {'on a server' if hosted else 'at home'}"
        with tally.trial(f"trial {number} ({name})"), set_apart(rng, FakeTimer()):
            scene(hosted, rng)
            tally.counts[name] += 1


def in_a_child(work):
    """Returns the last thing that `work` told, and whether the child was killed."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            signal.alarm(600)
            work(lambda news: os.write(writing, pickle.dumps(news)))
        except BaseException:
            os.write(writing, pickle.dumps(AssertionError(traceback.format_exc())))
        finally:
            os._exit(0)
    os.close(writing)
    news = None
    with os.fdopen(reading, "rb") as pipe, suppress(EOFError):
        while True:
            news = pickle.load(pipe)
    ending = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if isinstance(news, AssertionError):
        raise news
    assert ending in (0, -signal.SIGKILL)
    return news, bool(ending)


def before_each_write(act):
    """And before each commit and each beginning, so also between two transactions."""

    def connect(*arguments, usual=sqlite3.connect, **options):
        db = usual(*arguments, **options)
        db.set_trace_callback(lambda sql: sql.startswith(("SELECT", "PRAGMA", "--")) or act())
        return db

    return patch("sqlite3.connect", connect)


def dying_at(statement):
    passed = count()
    return before_each_write(lambda: next(passed) < statement or os.kill(os.getpid(), 9))


def play_killed(hosted, rng):
    async def play(tell):
        async with evening(rng, hosted) as night:
            while True:
                await night.go_on(1)
                tell([one.shown for one in night.people])

    def work(tell):
        with dying_at(rng.randrange(1200)):
            asyncio.run(play(tell))

    move_in(hosted)
    shown, killed = in_a_child(work)
    assert killed
    asyncio.run(next_evening(hosted, rng, shown or ()))


def play_on_a_full_disk(hosted, rng):
    async def play(tell):
        async with evening(rng, hosted) as night:
            await night.go_on(rng.randint(1, 5))
            log = Path(f"{store_of(hosted)}-wal").stat().st_size
            leave_room(0, log + rng.choice([0, rng.randrange(200_000)]))
            await night.go_on(15)
            if rng.random() < 0.5:
                leave_room(0)
                await night.go_on(5)
            tell([one.shown for one in night.people])

    move_in(hosted)
    shown, _ = in_a_child(lambda tell: asyncio.run(play(tell)))
    asyncio.run(next_evening(hosted, rng, shown))


async def next_evening(hosted, rng, shown):
    """Nothing that was shown is lost, nothing is half done, and nothing is called damaged."""
    check_store(store_of(hosted))
    async with evening(rng, hosted) as night:
        for person, seen in zip(night.people, shown, strict=False):
            for (kind, number), mark in seen.items():
                # A server forgets the packs of a tournament that is over.
                if kind != "picks" or person.library.competition(number).is_drafting:
                    assert person.reached(kind, number) >= mark, (kind, number)
        await night.go_on(8)
        said = " ".join(words for one in night.people for words in one.refusals)
        assert "damaged" not in said and "store" not in said, said
    check_store(store_of(hosted))


def check_store(path):
    """Each finished match has counted, once, for whatever it was played for."""
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        for contradiction in (
            "PRAGMA foreign_key_check",
            "SELECT match FROM results WHERE match NOT NULL GROUP BY match HAVING count(*) > 1",
            "SELECT match FROM rated_games WHERE match NOT NULL"
            " GROUP BY match, account HAVING count(*) > 1",
            "SELECT * FROM ratings AS own WHERE games != (SELECT count(*) FROM rated_games"
            " WHERE account = own.account AND game = own.game)",
        ):
            assert not db.execute(contradiction).fetchall(), contradiction
        query = "SELECT kind, key FROM occasions JOIN matches ON id = match WHERE outcome NOT NULL"
        for kind, key in db.execute(query).fetchall():
            number, _, part = key.partition("/")
            if kind == OCCASION:
                assert part not in [one.key for one in Progress(rows.read(db, int(number))).due]
            elif kind == campaign.OCCASION:
                _, now = snapshots.load(db, int(number))
                assert not now.must_fight or now.stage > int(part)


def migration_killed(hosted, rng):
    def work(_):
        with dying_at(rng.randrange(migrated(hosted)[1])):
            open_store(hosted)

    interrupt_migration(hosted, work)


def migration_on_a_full_disk(hosted, rng):
    def work(_):
        leave_room(0, rng.randrange(2 * store_of(hosted).stat().st_size))
        with suppress(StoreError):
            open_store(hosted)

    interrupt_migration(hosted, work)


def interrupt_migration(hosted, work):
    """The store is then the old one or the new one, and the next start finishes the job."""
    whole, _ = migrated(hosted)
    unpacked(RELEASES[0], Path())
    old = contents(hosted)
    in_a_child(work)
    assert contents(hosted) in (old, whole)
    open_store(hosted)
    assert contents(hosted) == whole


def open_store(hosted):
    with closing(Database(store_of(hosted).parent, hosted=hosted)) as db, patch("time.time", int):
        db.open()


def contents(hosted):
    with closing(sqlite3.connect(store_of(hosted))) as db:
        return list(db.iterdump())


@cache
def migrated(hosted):
    """What an undisturbed migration leaves, and how many statements it takes."""
    passed = count()
    with set_apart(Random(0), FakeTimer()):
        unpacked(RELEASES[0], Path())
        with before_each_write(passed.__next__):
            open_store(hosted)
        return contents(hosted), next(passed)


def rows_damaged(hosted, rng):
    move_in(hosted)
    with closing(sqlite3.connect(store_of(hosted))) as db, db:
        for name in rng.sample(NEW_TABLES, 6):
            damage_a_row(db, name, rng)
    asyncio.run(look_around(hosted, rng))


def damage_a_row(db, name, rng):
    found = db.execute(f"SELECT * FROM {name}")
    columns, stored = [column for column, *_ in found.description], found.fetchall()
    if not stored:
        return
    row, at = rng.choice(stored), rng.randrange(len(columns))
    where, value = " AND ".join(f'"{one}" IS ?' for one in columns), rng.choice(CELLS)
    if str(row[at]).startswith("{") and rng.random() < 0.8:
        value = as_bytes(json.loads(row[at]), rng).decode(errors="replace")
    with suppress(sqlite3.IntegrityError):
        if rng.random() < 0.15:
            db.execute(f"DELETE FROM {name} WHERE {where}", row)
        elif rng.random() < 0.3:
            db.execute(f'UPDATE {name} SET "{columns[at]}" = ?', [value])
        else:
            db.execute(f'UPDATE {name} SET "{columns[at]}" = ? WHERE {where}', (value, *row))


async def look_around(hosted, rng):
    if not hosted:
        async with running() as ui:
            for keys in ("l enter", "t enter enter", "h t enter"):
                ui.app.open_menu()
                await ui.settle()
                await ui.press(*keys.split())
                assert ui.text
    async with evening(rng, hosted) as night:
        await night.go_on(15)


TROUBLES = (play_killed, play_on_a_full_disk, migration_killed, migration_on_a_full_disk)
SCENES = list(product((*TROUBLES, rows_damaged), (False, True)))
