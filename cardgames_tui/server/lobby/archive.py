"""The server's matches, in a store of their own. A table knows its match by a token."""

from contextlib import suppress
from pathlib import Path

from cardgames_tui.library.saving import StoredSlot, load_match
from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.saves import Saves, SaveSlot
from cardgames_tui.table.live_match import LiveMatch


class Archive:
    def __init__(self, folder: Path, most_finished: int) -> None:
        self._database = Database(folder)
        self._saves = Saves(self._database)
        self._most_finished = most_finished

    def take_notices(self) -> list[str]:
        notices, self._database.notices = self._database.notices, []
        return notices

    def slot(self, token: str) -> StoredSlot:
        return StoredSlot(SaveSlot(self._database, token))

    def resume(self, token: str) -> LiveMatch | None:
        """None if the match was never written. Raises StoreError."""
        match = self._id_of(token)
        opened = None if match is None else self._saves.open(match)
        if match is None or opened is None:
            return None
        try:
            return load_match(match, *opened)
        except StoreError:
            opened[0].release()
            raise

    def discard(self, token: str) -> None:
        """Delete a match that nobody will finish."""
        with suppress(StoreError):
            if match := self._id_of(token):
                self._saves.delete(match)

    def prune(self) -> None:
        finished = "SELECT id FROM matches WHERE outcome IS NOT NULL ORDER BY updated DESC"
        oldest = f"DELETE FROM matches WHERE id IN ({finished} LIMIT -1 OFFSET ?)"
        with suppress(StoreError):
            self._database.write(lambda db: db.execute(oldest, (self._most_finished,)))

    def close(self) -> None:
        self._database.close()

    def _id_of(self, token: str) -> int | None:
        query = "SELECT id FROM matches WHERE token = ?"
        row = self._database.read(lambda db: db.execute(query, (token,)).fetchone())
        return None if row is None else int(row[0])
