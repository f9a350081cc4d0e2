"""The lobby's own SQLite file: accounts, tables and bans, each a row of JSON."""

import json
import logging
import sqlite3
from pathlib import Path
from typing import Generic, TypeVar

from pydantic_core import from_json

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.store.database import garbled_as_damage

FORMAT = 1
Value = TypeVar("Value")
log = logging.getLogger(__name__)


class Ledger:
    """While it cannot be written, play goes on and the changes wait in memory."""

    def __init__(self, path: Path) -> None:
        self._waiting: dict[tuple[str, str], str | None] = {}
        self._stored: dict[str, list[tuple[str, str]]] = {}
        self._failing = False
        try:
            with garbled_as_damage():
                self._db = sqlite3.connect(path, isolation_level=None, timeout=1)
                self._db.text_factory = lambda raw: raw.decode(errors="replace")
                self._prepare()
                query = "SELECT kind, key, value FROM records ORDER BY rowid"
                for kind, key, text in self._db.execute(query):
                    self._stored.setdefault(kind, []).append((key, text))
        except sqlite3.Error as error:
            problem = f"Cannot use {path} ({error}); restore it or move it away."
            raise CardGamesError(printable(problem)) from None

    def take_stored(self, kind: str) -> list[tuple[str, str]]:
        """The keys and texts that the file held when it was opened."""
        return self._stored.pop(kind, [])

    def change(self, kind: str, key: str, text: str | None) -> None:
        """None deletes the row."""
        self._waiting[kind, key] = text
        self.flush()

    def flush(self) -> None:
        try:
            while self._waiting:
                key, text = next(iter(self._waiting.items()))
                if text is None:
                    self._db.execute("DELETE FROM records WHERE kind = ? AND key = ?", key)
                else:
                    self._db.execute(
                        "INSERT OR REPLACE INTO records VALUES (?, ?, ?)", (*key, text)
                    )
                del self._waiting[key]
            self._failing = False
        except sqlite3.Error as error:
            if not self._failing:
                log.error("Seats and nicknames are not being saved: %s", error)
            self._failing = True

    def close(self) -> None:
        self.flush()
        self._db.close()

    def _prepare(self) -> None:
        version = self._db.execute("PRAGMA user_version").fetchone()[0]
        if version > FORMAT:
            raise sqlite3.OperationalError("it is from a newer cardgames-tui")
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")
        if version < FORMAT:
            columns = "kind, key, value, PRIMARY KEY (kind, key)"
            self._db.execute(f"CREATE TABLE IF NOT EXISTS records ({columns})")
            self._db.execute(f"PRAGMA user_version = {FORMAT}")


class Records(Generic[Value]):
    """The rows of one kind."""

    def __init__(self, ledger: Ledger, kind: str, shape: type[Value]) -> None:
        self.ledger, self._kind, self._shape = ledger, kind, shape

    def load(self) -> list[Value]:
        found = []
        for key, text in self.ledger.take_stored(self._kind):
            try:
                found.append(decode(self._shape, from_json(text)))
            except (ValueError, TypeError):
                log.error("The %s %s is damaged and was passed over.", self._kind, key)
        return found

    def put(self, key: object, value: Value) -> None:
        self.ledger.change(self._kind, str(key), json.dumps(encode(value)))

    def drop(self, key: object) -> None:
        self.ledger.change(self._kind, str(key), None)
