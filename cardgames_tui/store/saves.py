"""Saved matches. What is inside each text is the table's business."""

import os
import re
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from cardgames_tui.engine.errors import UNREADABLE, NewerFormat
from cardgames_tui.engine.names import name_key
from cardgames_tui.engine.value import Value
from cardgames_tui.store.claims import Claim
from cardgames_tui.store.database import Database, StoreError, primary_code
from cardgames_tui.store.lines import DECISIONS, FRAMES, pack, unpack

# A competition's number begins its matches' keys.
PLAYED_FOR = (
    "SELECT CAST(CASE format WHEN 'series' THEN format ELSE kind END AS TEXT) FROM occasions"
    " LEFT JOIN competitions ON kind = 'competition' AND competitions.id = CAST(key AS INTEGER)"
    " WHERE occasions.match = matches.id"
)
MOST_LISTED = 20
LARGEST_ID = 2**63 - 1


class SavedGame(Value):
    id: int
    game: str
    summary: str
    played_for: str | None = None


class Occasion(Value):
    """What a match is played for. Whoever owns the kind gives the key its meaning."""

    kind: str
    key: str


Follow = Callable[[sqlite3.Connection, int, bool], None]
"""More work for a save's transaction. It gets the match, and whether this save ends it."""


class Seat(NamedTuple):
    account: str | None
    """At home it is None here, and follows from the name."""
    name: str
    bot: str | None
    place: int | None


class Record(NamedTuple):
    game: str
    players: str
    summary: str
    outcome: str | None
    chart: str
    position: str
    setup: str
    steps: Sequence[str]
    decisions: Sequence[str]
    occasion: Occasion | None = None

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
        self.match: int | None = None

    def write(self, record: Record, seats: Sequence[Seat], follow: Follow | None = None) -> None:
        """Whatever the file lacks is written, so this makes up for earlier failures."""
        self.match = self._database.write(lambda db: self._write(db, record, seats, follow))
        self._finished = record.outcome is not None

    def release(self) -> None:
        if self._claim is not None:
            self._claim.release(for_good=self._finished)
            self._claim = None

    def _write(
        self, db: sqlite3.Connection, record: Record, seats: Sequence[Seat], follow: Follow | None
    ) -> int:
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
        known = "SELECT id, outcome IS NULL FROM matches WHERE token = ?"
        row = db.execute(known, (self._token,)).fetchone()
        if row is None:
            match = (
                db.execute(
                    "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (self._token, record.game, time.time(), *changing),
                ).lastrowid
                or 0
            )
            db.execute("INSERT INTO setups VALUES (?, ?)", (match, pack(record.setup)))
            if occasion := record.occasion:
                played_for = (match, occasion.kind, occasion.key)
                db.execute("INSERT INTO occasions VALUES (?, ?, ?)", played_for)
        else:
            match = row[0]
            db.execute(
                "UPDATE matches SET updated = ?, players = ?, summary = ?, outcome = ?, chart = ?,"
                " position = ?, checksum = ? WHERE id = ?",
                (*changing, match),
            )
        over = record.outcome is not None
        FRAMES.write(db, match, record.steps, whole=over)
        DECISIONS.write(db, match, record.decisions, whole=over)
        if row is None or over:
            for number, seat in enumerate(seats):
                self._write_seat(db, match, number, seat)
        if follow is not None:
            follow(db, match, over and (row is None or bool(row[1])))
        return match

    def _write_seat(self, db: sqlite3.Connection, match: int, number: int, seat: Seat) -> None:
        if not self._database.hosted and seat.bot is None:
            seat = seat._replace(account=_account_at_home(db, seat.name))
            db.execute(
                "INSERT OR IGNORE INTO accounts VALUES (?1, '', ?2, ?2, ?3, 0)",
                (seat.account, seat.name, seat.name.casefold()),
            )
        db.execute(
            "INSERT INTO seats VALUES (?, ?, (SELECT id FROM accounts WHERE id = ?), ?, ?, ?, 0)"
            " ON CONFLICT (match, seat) DO UPDATE SET place = excluded.place",
            (match, number, *seat),
        )


def _account_at_home(db: sqlite3.Connection, name: str) -> str:
    """Look-alikes share the oldest one's account, unless release 0.1.0 gave each its own."""
    own = f"name:{name.casefold()}"
    known = db.execute("SELECT id, name FROM accounts WHERE id GLOB 'name:*' ORDER BY rowid")
    alike = [account for account, other in known if name_key(str(other)) == name_key(name)]
    return alike[0] if alike and own not in alike else own


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database

    def new_slot(self, token: str = "") -> SaveSlot:
        return SaveSlot(self._database, token)

    def unfinished(self) -> list[SavedGame]:
        """The latest first."""
        query = (
            f"SELECT id, game, summary, ({PLAYED_FOR}) FROM matches WHERE outcome IS NULL"
            " ORDER BY updated DESC LIMIT ?"
        )
        rows = self._database.rows(query, MOST_LISTED)
        return [
            SavedGame(match, str(game), str(summary), kind) for match, game, summary, kind in rows
        ]

    def find(self, token: str) -> int | None:
        rows = self._database.rows("SELECT id FROM matches WHERE token = ?", token)
        return rows[0][0] if rows else None

    def prune(self, most_finished: int) -> None:
        finished = "SELECT id FROM matches WHERE outcome IS NOT NULL ORDER BY updated DESC"
        oldest = f"DELETE FROM matches WHERE id IN ({finished} LIMIT -1 OFFSET ?)"
        self._database.write(lambda db: db.execute(oldest, (most_finished,)))

    def open(self, match: int) -> tuple[SaveSlot, Record] | None:
        """Claim a match and then read it, so that nobody can move in between."""
        token = self._token(match)
        if token is None:
            return None
        if not _is_token(token):
            raise damaged(match)
        slot = SaveSlot(self._database, token, self._claim(match, token))
        try:
            return slot, self._database.read(lambda db: _read(db, match))
        except StoreError:
            slot.release()
            raise

    def read(self, match: int) -> Record:
        """A match as it stands, even while somebody is playing it."""
        if self._token(match) is None:
            raise missing(match)
        return self._database.read(lambda db: _read(db, match))

    def delete(self, match: int) -> None:
        """A damaged match can be deleted, but not one that is being played."""
        token = self._token(match)
        if token is None:
            raise missing(match)
        claim = self._claim(match, token) if _is_token(token) else None
        deleted = False
        try:
            self._database.write(lambda db: db.execute("DELETE FROM matches WHERE id = ?", [match]))
            deleted = True
        finally:
            if claim is not None:
                claim.release(for_good=deleted)

    def _token(self, match: int) -> str | None:
        if not 0 < match <= LARGEST_ID:
            return None
        rows = self._database.rows("SELECT CAST(token AS TEXT) FROM matches WHERE id = ?", match)
        return str(rows[0][0]) if rows else None

    def _claim(self, match: int, token: str) -> Claim:
        try:
            return Claim(self._database.folder, token)
        except (OSError, sqlite3.Error) as error:
            if primary_code(error) == sqlite3.SQLITE_BUSY:
                taken = f"Game {match} is open in another window; leave it there first."
                raise StoreError(taken) from None
            raise self._database.failure(error) from error


def _is_token(text: str) -> bool:
    """A token names a file, so a damaged one is never used."""
    return re.fullmatch("[0-9a-f]{32}", text) is not None


def missing(match: int) -> StoreError:
    return StoreError(f"There is no game {match}; `cardgames history` lists them.")


@contextmanager
def reading(match: int, purpose: str = "see it") -> Iterator[None]:
    """Around the decoding of a match, to say why it cannot be read."""
    try:
        yield
    except NewerFormat:
        raise StoreError(
            f"Game {match} is from a newer cardgames-tui; upgrade to {purpose}."
        ) from None
    except UNREADABLE as error:
        raise damaged(match) from error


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
    game, players, summary, outcome, chart, position, setup, checksum = row
    lines = FRAMES.read(db, match), DECISIONS.read(db, match)
    query = "SELECT CAST(kind AS TEXT), CAST(key AS TEXT) FROM occasions WHERE match = ?"
    occasion = next((Occasion(*one) for one in db.execute(query, (match,))), None)
    texts = game, players, summary, outcome, chart, position, unpack(setup)
    record = Record(*texts, *lines, occasion)
    if record.checksum() != checksum:
        raise damaged(match)
    return record
