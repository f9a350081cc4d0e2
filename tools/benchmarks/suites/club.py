"""A server with 1,000 accounts and 100,000 games, beside one with a few, over real SSH."""

import asyncio
import sqlite3
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median
from unittest.mock import patch

import asyncssh

from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import Leave
from cardgames_tui.server.lobby.limits import GAMES_EACH
from tests.server.real import Server, eventually, new_key
from tests.server.rig import running_hub, table_for
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import key_to_text_ms, sized
from tools.benchmarks.suites.hosting import await_bytes, memory_mb

ACCOUNTS, STORED, LIMIT_MS = 1000, 100_000, 100
REAL_GAMES, VISITS = sized(6, 2), sized(7, 1)
PLAYED = [game for game, info in GAMES.items() if not info.race]
STEPS = {
    "a history": ("h", b"Ana vs"),
    "a replay": ("enter", b"Replay"),
    None: ("escape", b"Players"),
    "everybody's games": ("a", b"yours"),
    "the lobby": ("escape", b"New table"),
}


async def play_real_games(home):
    """Gives the bytes that a game of each kind adds to the store."""
    with patch("cardgames_tui.server.lobby.limits.Allowance.spend"):
        async with running_hub(home) as rig:
            ana, rows = rig.connect("Ana"), rig.hub.house.database.rows

            def size():
                pages = rows("PRAGMA page_count")[0][0] - rows("PRAGMA freelist_count")[0][0]
                return pages * rows("PRAGMA page_size")[0][0]

            sizes = {}
            for ana.game in sorted(PLAYED, key="kari-ta".__eq__):
                before = size()
                for _ in range(REAL_GAMES):
                    ana.lines.clear()
                    ana.send(table_for(ana.game, "me,bot"))
                    await rig.play_out(ana)
                    ana.send(Leave())
                sizes[ana.game] = (size() - before) / REAL_GAMES
            return sizes


def enlarge(db):
    """Older copies of the real games' rows, without their frames. Ana's history is full."""
    real = db.execute("SELECT count(*) FROM matches").fetchone()[0]
    db.executemany(
        "INSERT INTO accounts VALUES ('id' || ?1, 'key' || ?1, 'p' || ?1, 'p' || ?1, 'p' || ?1, 0)",
        ([number] for number in range(ACCOUNTS - 1)),
    )
    db.executemany(
        "INSERT INTO matches SELECT NULL, printf('%032x', ?1), game, started, updated - 1e6 + ?1,"
        " players, summary, outcome, chart, position, checksum FROM matches WHERE id = ?2",
        ((number, 1 + number % real) for number in range(STORED - real)),
    )
    db.execute(
        "INSERT INTO seats SELECT id, seat, CASE WHEN seat = 0 AND id % ?1 = 0 THEN account"
        " ELSE 'id' || ((id * (seat + 1) + seat) % ?2) END, name, NULL, place, 0"
        " FROM matches, seats WHERE id > ?3 AND match = 1",
        (STORED // (GAMES_EACH - real) + 1, ACCOUNTS - 1, real),
    )
    db.execute("DELETE FROM listed")
    db.execute("INSERT INTO listed (match, game) SELECT id, game FROM matches ORDER BY updated")


def visits(folder):
    """The median of each measure, and the hub's memory afterwards."""
    times = defaultdict(list)
    with Server(folder, f"--max-stored-games={STORED}") as server:
        hub = server.process.pid
        for _ in range(VISITS):
            eventually(lambda: not server.sessions)
            with server.ssh("Ana") as ana:
                await_bytes(ana, b"New table")
                times["Log in, to the lobby"].append((time.perf_counter() - ana.started) * 1000)
                for name, (key, sign) in STEPS.items():
                    ana.pause(0.4)
                    elapsed = key_to_text_ms(ana, key, sign)
                    if name:
                        times[f"Open {name}"].append(elapsed)
        return {name: median(each) for name, each in times.items()}, memory_mb(hub, "Rss")


def run():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "host")
        sizes = asyncio.run(play_real_games(home))
        for game, size in sizes.items():
            yield Figure(f"Disk for a game of {GAMES[game].title}", size / 1000, "KB")
        key = asyncssh.read_private_key(new_key(folder, "Ana")).get_fingerprint()
        with closing(sqlite3.connect(home / "server/cardgames.db")) as db, db:
            db.execute("UPDATE accounts SET credential = ?", [key])
        few, few_mb = visits(folder)
        with closing(sqlite3.connect(home / "server/cardgames.db")) as db, db:
            db.execute("PRAGMA synchronous = OFF")
            enlarge(db)
        many, many_mb = visits(folder)
    for name, value in many.items():
        limit = LIMIT_MS if name.startswith("Open") else None
        yield Figure(name, value, "ms", few[name], limit)
    yield Figure(f"Hub's memory with {STORED:,} games; peer: a few", many_mb, "MB", few_mb)
