"""Small JSON values by key. They last for the session even when the file cannot be written."""

import json
from contextlib import suppress

from cardgames_tui.store.database import Database, StoreError


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, object] = {}

    def get(self, key: str) -> object:
        """None when it is unset or unreadable. The caller checks the value's shape."""
        if key in self._unsaved:
            return self._unsaved[key]
        with suppress(StoreError, ValueError, TypeError, RecursionError):
            query = "SELECT value FROM settings WHERE key = ?"
            row = self._database.read(lambda db: db.execute(query, (key,)).fetchone())
            return row and json.loads(row[0])
        return None

    def set(self, key: str, value: object) -> None:
        statement = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        try:
            self._database.write(lambda db: db.execute(statement, (key, json.dumps(value))))
            self._unsaved.pop(key, None)
        except StoreError:
            self._unsaved[key] = value
