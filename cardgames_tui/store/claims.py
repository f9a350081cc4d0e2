"""Keeps two programs from playing the same saved game."""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Claim:
    """An exclusive lock on an empty database: portable, and freed however its holder dies."""

    def __init__(self, folder: Path, token: str) -> None:
        """Raises SQLITE_BUSY if another program holds the claim."""
        self._path = folder / "locks" / token
        self._path.parent.mkdir(exist_ok=True)
        self._lock = sqlite3.connect(self._path, timeout=0.05, isolation_level=None)
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            self._lock.close()
            raise

    def release(self, *, for_good: bool = False) -> None:
        """Only a finished game's file may go: removing a lock that others still want is a race."""
        self._lock.close()
        if for_good:
            with suppress(OSError):
                self._path.unlink()
