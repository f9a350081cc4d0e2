"""The server's matches, in a store of their own. A table knows its match by a token."""

from contextlib import suppress
from pathlib import Path

from cardgames_tui.store.database import Database, StoreError
from cardgames_tui.store.saves import Saves, SaveSlot
from cardgames_tui.table.sitting import Sitting


class Archive:
    def __init__(self, folder: Path, most_finished: int) -> None:
        self._database = Database(folder)
        self._most_finished = most_finished

    def take_notices(self) -> list[str]:
        notices, self._database.notices = self._database.notices, []
        return notices

    def slot(self, token: str) -> SaveSlot:
        return SaveSlot(self._database, token)

    def resume(self, token: str) -> Sitting | None:
        """None if the match was never written. Raises StoreError."""
        query = "SELECT id FROM matches WHERE token = ?"
        row = self._database.read(lambda db: db.execute(query, (token,)).fetchone())
        opened = row and Saves(self._database).open(row[0])
        if not opened:
            return None
        try:
            return Sitting.resume(row[0], *opened)
        except StoreError:
            opened[0].release()
            raise

    def discard(self, token: str) -> None:
        """Delete a match that nobody will finish."""
        self._write("DELETE FROM matches WHERE token = ? AND outcome IS NULL", token)
        with suppress(OSError):
            (self._database.folder / "locks" / token).unlink()

    def prune(self) -> None:
        finished = "SELECT id FROM matches WHERE outcome IS NOT NULL ORDER BY updated DESC"
        oldest = f"DELETE FROM matches WHERE id IN ({finished} LIMIT -1 OFFSET ?)"
        self._write(oldest, self._most_finished)

    def close(self) -> None:
        self._database.close()

    def _write(self, statement: str, value: object) -> None:
        with suppress(StoreError):
            self._database.write(lambda db: db.execute(statement, (value,)))
