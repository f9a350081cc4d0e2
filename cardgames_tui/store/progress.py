"""An account's best scores. They last for the session even if they cannot be written."""

from contextlib import suppress

from cardgames_tui.store.database import Database, StoreError, as_text


class Progress:
    def __init__(self, database: Database, account: str) -> None:
        self._database, self._account = database, account
        self._unsaved: dict[tuple[str, str], int] = {}

    def all(self) -> dict[tuple[str, str], int]:
        """By topic and item."""
        rows = []
        with suppress(StoreError):
            columns = f"{as_text('topic', 'item')}, CAST(score AS INTEGER)"
            query = f"SELECT {columns} FROM progress WHERE account = ?"
            rows = self._database.rows(query, self._account)
        return {(topic, item): score for topic, item, score in rows} | self._unsaved

    def advance(self, topic: str, item: str, score: int) -> None:
        if (best := self.all().get((topic, item))) is not None and score <= best:
            return
        self._unsaved[topic, item] = score
        row = (self._account, topic, item, score)
        statement = "INSERT OR REPLACE INTO progress VALUES (?, ?, ?, ?)"
        if self._database.write_soon(("progress", *row[:3]), (statement, row)):
            self._unsaved.clear()
