"""Best scores by topic and item. They last for the session even when the file cannot be written."""

from contextlib import suppress

from cardgames_tui.store.database import Database, StoreError


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[str, dict[str, int]] = {}

    def of(self, topic: str) -> dict[str, int]:
        known = self._known.setdefault(topic, {})
        with suppress(StoreError):
            query = "SELECT item, score FROM progress WHERE topic = ?"
            known |= self._database.read(lambda db: db.execute(query, (topic,)).fetchall())
        return known

    def advance(self, topic: str, item: str, score: int) -> None:
        known = self.of(topic)
        known[item] = best = max(score, known.get(item, score))
        with suppress(StoreError):
            statement = "INSERT OR REPLACE INTO progress VALUES (?, ?, ?)"
            self._database.write(lambda db: db.execute(statement, (topic, item, best)))
