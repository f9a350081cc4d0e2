"""The host's message of the day."""

import sqlite3

from cardgames_tui.engine.text import printable
from cardgames_tui.store.database import Database


class Motd:
    def __init__(self, database: Database) -> None:
        self._database = database
        rows = database.rows("SELECT CAST(text AS TEXT) FROM motd")
        self.text = printable(rows[0][0]) if rows else ""

    def set(self, text: str) -> None:
        def work(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM motd")
            db.execute("INSERT INTO motd VALUES (?)", [text])

        self._database.write(work)
        self.text = text
