"""The SQLite file, and what happens when it cannot be used."""

import os
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.store.disks import is_local
from cardgames_tui.store.schema import check_version, migrate

FILE_NAME = "cardgames.db"
PATIENCE = 1.0
"""Seconds to wait for another copy of the program to finish writing."""

_JOURNALS = ("-wal", "-journal")
_GARBLED = "malformed database schema"
Result = TypeVar("Result")
Statement = tuple[str, Sequence[object]]


class StoreError(CardGamesError):
    """Something could not be saved or loaded."""


class Database:
    """Opens on first use, and tries again after every failure, since a full disk can be cleared."""

    def __init__(self, folder: Path, *, hosted: bool = False) -> None:
        self.folder, self.hosted = folder, hosted
        self.path = folder / FILE_NAME
        self.notices: list[str] = []
        """What the user should be told, each once."""
        self._connection: sqlite3.Connection | None = None
        self._is_copy = False
        """The connection is to a copy of a file that may not be written."""
        self._waiting: dict[Hashable, Sequence[Statement]] = {}

    def open(self) -> None:
        """For a server, which must not start without its accounts and bans."""
        try:
            self._transact("BEGIN", lambda db: None)
        except (OSError, sqlite3.Error) as error:
            path = getattr(error, "filename", None) or self.path
            problem = f"Cannot use {path} ({_cause(error)}); restore it or move it away."
            raise StoreError(printable(problem)) from None

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda db: db.execute(query, values).fetchall())

    def read(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        return self._run("BEGIN", work)

    def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """All of the work is stored, or none of it."""

        def caught_up(db: sqlite3.Connection) -> Result:
            for statements in self._waiting.values():
                # What belonged to an account that has gone since must not hold up the rest.
                with suppress(sqlite3.IntegrityError):
                    for statement in statements:
                        db.execute(*statement)
            return work(db)

        if self._is_copy and not self._is_read_only():
            self.close()
        result = self._run("BEGIN IMMEDIATE", caught_up)
        self._waiting.clear()
        return result

    def write_soon(self, key: Hashable, *statements: Statement) -> bool:
        """Now, or else with the next write that succeeds. It replaces any with the same key."""
        self._waiting[key] = statements
        return self.flush()

    def flush(self) -> bool:
        """True if nothing is left waiting."""
        if self._waiting:
            with suppress(StoreError):
                self.write(lambda db: None)
        return not self._waiting

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
            self._connection = None

    def failure(self, error: OSError | sqlite3.Error) -> StoreError:
        """Note that the store cannot be used, and return the error to raise."""
        message = printable(f"Games are not being saved: cannot use {self.path} ({_cause(error)}).")
        self._notify(f"{message} You can still play.")
        # A guest may be shown the error, and is not told the host's paths.
        return StoreError(
            "The server's store has failed; tell the host." if self.hosted else message
        )

    def _run(self, begin: str, work: Callable[[sqlite3.Connection], Result]) -> Result:
        try:
            try:
                return self._transact(begin, work)
            except sqlite3.DatabaseError as error:
                # A server that began a new file would forget its people and its bans.
                if self.hosted or self._is_copy or not _means_damage(error):
                    raise
                self._set_aside()
                return self._transact(begin, work)
        except (OSError, sqlite3.Error) as error:
            raise self.failure(error) from error

    def _transact(self, begin: str, work: Callable[[sqlite3.Connection], Result]) -> Result:
        with garbled_as_damage():
            if self._connection is None:
                self._connection = self._connect()
            with self._connection as connection:
                connection.execute(begin)
                return work(connection)

    def _connect(self) -> sqlite3.Connection:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._is_copy = not self.hosted and self._is_read_only()
        connection = sqlite3.connect(
            "" if self._is_copy else self.path, timeout=PATIENCE, isolation_level=None
        )
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        try:
            if self._is_copy:
                _copy(self.path, connection)
            check_version(connection)
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA foreign_keys = ON")
            # In KiB. Old moves are seldom read again, and would fill the usual 2 MB.
            connection.execute("PRAGMA cache_size = -256")
            # Both survive a kill at any moment. With WAL a move never waits for the disk, but
            # its users must share memory, which programs on two machines cannot.
            _use_journal(connection, "WAL" if is_local(self.path) else "TRUNCATE")
            migrate(connection, self.folder if self.hosted else None)
            connection.execute(f"PRAGMA query_only = {self._is_copy}")
        except Exception:
            connection.close()
            raise
        return connection

    def _is_read_only(self) -> bool:
        paths = (self.folder, self.path)
        return any(os.access(path, os.F_OK) and not os.access(path, os.W_OK) for path in paths)

    def _set_aside(self) -> None:
        stem = f"{FILE_NAME}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        kept = self.folder / stem
        while kept.exists():
            kept = kept.with_name(f"{kept.name}+")
        # Closing deletes the log, which may hold the only good copy of the latest moves.
        log = self.path.with_name(f"{FILE_NAME}-wal")
        if log.exists() and log.stat().st_size:
            kept.with_name(f"{kept.name}-wal").write_bytes(log.read_bytes())
        self.close()
        self.path.rename(kept)
        for suffix in (*_JOURNALS, "-shm"):
            self.path.with_name(FILE_NAME + suffix).unlink(missing_ok=True)
        self._notify(
            printable(f"The saved games were damaged, so a new file was begun. Kept as {kept}")
        )

    def _notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def as_text(*columns: str) -> str:
    """For a SELECT, since a damaged cell may hold a value of any type."""
    return ", ".join(f"CAST({column} AS TEXT)" for column in columns)


@contextmanager
def garbled_as_damage() -> Iterator[None]:
    """SQLite's complaint about a damaged schema quotes it, and Python may fail to decode that."""
    try:
        yield
    except UnicodeDecodeError:
        raise sqlite3.DatabaseError(_GARBLED) from None


def _copy(path: Path, target: sqlite3.Connection) -> None:
    """Even to read a file, SQLite may have to write beside it: to recover it, or to migrate it."""
    # Imported late, since few launches need them.
    from shutil import copyfile
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        for suffix in ("", *_JOURNALS):
            with suppress(FileNotFoundError):
                copyfile(f"{path}{suffix}", Path(folder, FILE_NAME + suffix))
        with closing(sqlite3.connect(Path(folder, FILE_NAME))) as source:
            source.backup(target)


def _use_journal(connection: sqlite3.Connection, mode: str) -> None:
    """SQLite does not wait for a lock here, as it does elsewhere."""
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode = {mode}")
            return
        except sqlite3.OperationalError as error:
            if primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _cause(error: OSError | sqlite3.Error) -> object:
    return error.strerror if isinstance(error, OSError) else error


def primary_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _means_damage(error: sqlite3.Error) -> bool:
    unreadable = primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    signs = ("no such table", "no such column", "unsupported file format", _GARBLED)
    return unreadable or str(error).startswith(signs)
