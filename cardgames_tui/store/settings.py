"""An account's small JSON values. They last for the session even if they cannot be written."""

import json
from contextlib import suppress
from typing import Any

from cardgames_tui.store.database import Database, StoreError

HOME = "home"
"""The account of whoever runs the program."""


class Settings:
    def __init__(self, database: Database, account: str = HOME) -> None:
        self._database, self._account = database, account
        self._unsaved: dict[str, object] = {}

    def all(self) -> dict[str, Any]:
        """Without those that cannot be read."""
        found = {}
        with suppress(StoreError):
            query = "SELECT CAST(key AS TEXT), value FROM settings WHERE account = ?"
            for key, text in self._database.rows(query, self._account):
                with suppress(ValueError, TypeError, RecursionError):
                    found[key] = json.loads(text)
        return found | self._unsaved

    def set(self, key: str, value: object) -> None:
        self._unsaved[key] = value
        row = (self._account, key, json.dumps(value))
        statement = "INSERT OR REPLACE INTO settings VALUES (?, ?, ?)"
        if self._database.write_soon(("setting", *row[:2]), (statement, row)):
            self._unsaved.clear()
