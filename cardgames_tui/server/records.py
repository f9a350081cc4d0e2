"""The lobby's own SQLite file: accounts, tables and bans, each a row of JSON."""

import json
import logging
import sqlite3
from pathlib import Path
from typing import Generic, TypeVar

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import CardGamesError

FORMAT = 1
Value = TypeVar("Value")
log = logging.getLogger(__name__)


def open_records(path: Path) -> sqlite3.Connection:
    try:
        db = sqlite3.connect(path, isolation_level=None, timeout=1)
        if db.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise sqlite3.OperationalError("it is from a newer cardgames-tui")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("CREATE TABLE IF NOT EXISTS records (kind, key, value, PRIMARY KEY (kind, key))")
        db.execute(f"PRAGMA user_version = {FORMAT}")
        db.execute("SELECT count(value) FROM records")
    except sqlite3.Error as error:
        raise CardGamesError(f"Cannot use {path} ({error}); restore it or move it away.") from None
    return db


class Records(Generic[Value]):
    """The rows of one kind. A failed write is logged, and play goes on from memory."""

    def __init__(self, db: sqlite3.Connection, kind: str, shape: type[Value]) -> None:
        self._db, self._kind, self._shape = db, kind, shape

    def load(self) -> list[Value]:
        found = []
        query = "SELECT key, value FROM records WHERE kind = ? ORDER BY rowid"
        for key, text in self._db.execute(query, (self._kind,)).fetchall():
            try:
                found.append(decode(self._shape, json.loads(text)))
            except (ValueError, TypeError):
                log.error("The %s %s is damaged and was passed over.", self._kind, key)
        return found

    def put(self, key: object, value: Value) -> None:
        self._run("INSERT OR REPLACE INTO records VALUES (?, ?, ?)", key, json.dumps(encode(value)))

    def drop(self, key: object) -> None:
        self._run("DELETE FROM records WHERE kind = ? AND key = ?", key)

    def _run(self, statement: str, key: object, *rest: str) -> None:
        try:
            self._db.execute(statement, (self._kind, str(key), *rest))
        except sqlite3.Error as error:
            log.error("The %s %s could not be saved: %s", self._kind, key, error)
