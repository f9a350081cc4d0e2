"""Saved matches. What is inside each text is the table's business."""

import os
import re
import sqlite3
import time
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from cardgames_tui.store.claims import Claim, Taken
from cardgames_tui.store.database import Database, StoreError

MOST_LISTED = 20
LARGEST_ID = 2**63 - 1


@dataclass(frozen=True, slots=True)
class SavedGame:
    id: int
    game: str
    summary: str


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    players: str
    summary: str
    outcome: str | None
    chart: str
    position: str
    setup: str
    steps: Sequence[str]

    def checksum(self) -> int:
        """SQLite notices damage to its own structure, but not to the text inside a row."""
        return zlib.crc32(f"{self.players}{self.chart}{self.position}{self.setup}".encode())


class SaveSlot:
    """The sole right to write one match."""

    def __init__(self, database: Database, token: str = "", claim: Claim | None = None) -> None:
        self._database = database
        self._token = token or os.urandom(16).hex()
        self._claim = claim
        self._finished = False

    def write(self, record: Record) -> None:
        """Whatever the file lacks is written, so this makes up for earlier failures."""
        self._database.write(lambda db: self._write(db, record))
        self._finished = record.outcome is not None

    def release(self) -> None:
        if self._claim is not None:
            self._claim.release(for_good=self._finished)
            self._claim = None

    def _write(self, db: sqlite3.Connection, record: Record) -> None:
        self._claim = self._claim or Claim(self._database.folder, self._token)
        changing = (
            time.time(),
            record.players,
            record.summary,
            record.outcome,
            record.chart,
            record.position,
            record.checksum(),
        )
        row = db.execute("SELECT id FROM matches WHERE token = ?", (self._token,)).fetchone()
        if row is None:
            match = db.execute(
                "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (self._token, record.game, time.time(), *changing),
            ).lastrowid
            db.execute("INSERT INTO setups VALUES (?, ?)", (match, record.setup))
        else:
            match = row[0]
            db.execute(
                "UPDATE matches SET updated = ?, players = ?, summary = ?, outcome = ?, chart = ?,"
                " position = ?, checksum = ? WHERE id = ?",
                (*changing, match),
            )
        last = db.execute("SELECT max(number) FROM steps WHERE match = ?", (match,)).fetchone()[0]
        numbers = range(0 if last is None else last + 1, len(record.steps))
        rows = ((match, number, record.steps[number]) for number in numbers)
        db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database

    def new_slot(self) -> SaveSlot:
        return SaveSlot(self._database)

    def unfinished(self) -> list[SavedGame]:
        """The latest first."""
        query = (
            "SELECT id, game, summary FROM matches WHERE outcome IS NULL"
            " ORDER BY updated DESC LIMIT ?"
        )
        rows = self._database.read(lambda db: db.execute(query, (MOST_LISTED,)).fetchall())
        return [SavedGame(match, str(game), str(summary)) for match, game, summary in rows]

    def open(self, match: int) -> tuple[SaveSlot, Record] | None:
        """Claim a match and then read it, so that nobody can move in between."""
        if not 0 < match <= LARGEST_ID:
            return None
        query = "SELECT CAST(token AS TEXT) FROM matches WHERE id = ?"
        row = self._database.read(lambda db: db.execute(query, (match,)).fetchone())
        if row is None:
            return None
        if not re.fullmatch("[0-9a-f]{32}", row[0]):
            raise damaged(match)
        try:
            slot = SaveSlot(self._database, row[0], Claim(self._database.folder, row[0]))
        except Taken:
            raise StoreError(
                f"Game {match} is open in another window; leave it there first."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise self._database.failure(error) from error
        try:
            return slot, self._database.read(lambda db: _read(db, match))
        except StoreError:
            slot.release()
            raise


def damaged(match: int) -> StoreError:
    return StoreError(f"Game {match} is damaged and cannot be opened.")


def _read(db: sqlite3.Connection, match: int) -> Record:
    row = db.execute(
        "SELECT game, players, summary, outcome, chart, position, setup, checksum"
        " FROM matches JOIN setups ON match = id WHERE id = ?",
        (match,),
    ).fetchone()
    if row is None:
        raise damaged(match)
    steps = db.execute("SELECT frames FROM steps WHERE match = ? ORDER BY number", (match,))
    game, players, summary, outcome, chart, position, setup, checksum = row
    record = Record(game, players, summary, outcome, chart, position, setup, [s for (s,) in steps])
    if record.checksum() != checksum:
        raise damaged(match)
    return record
