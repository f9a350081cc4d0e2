"""Opening the history with 10,000 games stored, beside the same with one."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import median

from tests.support.history import play_out
from tests.support.terminal import CARDGAMES, Terminal
from tools.benchmarks.figure import Figure
from tools.benchmarks.measure import key_to_text_ms, sized

STORED, RUNS = 10_000, sized(5, 1)


def copy_the_match(path, copies):
    """Only its row and its seats, since the list and the records read nothing else."""
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO matches SELECT NULL, printf('%032x', ?1), game, started, updated + ?1,"
            " players, summary, outcome, chart, position, checksum FROM matches WHERE id = 1",
            ([number] for number in range(copies)),
        )
        db.execute(
            "INSERT INTO seats SELECT id, seat, account, name, bot, place, hidden"
            " FROM matches, seats WHERE id > 1 AND match = 1"
        )


def opening_ms():
    with Terminal(CARDGAMES) as terminal:
        terminal.until("quit")
        return key_to_text_ms(terminal, "h", b"Ana vs")


def run():
    asyncio.run(play_out("kari-ta"))
    with_one = median(opening_ms() for _ in range(RUNS))
    copy_the_match(Path(os.environ["CARDGAMES_HOME"]) / "cardgames.db", STORED - 1)
    with_all = median(opening_ms() for _ in range(RUNS))
    yield Figure(f"Open a history of {STORED:,} games; peer: of 1", with_all, "ms", with_one)
