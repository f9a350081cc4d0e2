"""What the review of one match found: a row for each decision. Losing them only costs time."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress

from cardgames_tui.store.database import Database, StoreError


class StoredVerdicts:
    def __init__(self, database: Database, match: int, version: int) -> None:
        self._database, self._match, self._version = database, match, version

    def read(self) -> dict[int, Sequence[object]]:
        """By decision, the columns after it."""
        query = "SELECT * FROM verdicts WHERE match = ? AND version = ?"
        with suppress(StoreError):
            rows = self._database.rows(query, self._match, self._version)
            return {decision: values for _, _, decision, *values in rows}
        return {}

    def write(self, verdicts: Mapping[int, Sequence[object]]) -> None:
        """In place of any others. If the match has been deleted meanwhile, nothing is kept."""

        def replace(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM verdicts WHERE match = ?", [self._match])
            for decision, values in verdicts.items():
                marks = ", ?" * (2 + len(values))
                statement = f"INSERT INTO verdicts SELECT id{marks} FROM matches WHERE id = ?"
                db.execute(statement, (self._version, decision, *values, self._match))

        with suppress(StoreError):
            self._database.write(replace)
