"""The server's store from outside its process, so that a long copy holds up no game."""

import errno
import fcntl
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardgames_tui.decks.folders import home
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.server.paths import HOST_KEY, LOCK, server_folder
from cardgames_tui.store.database import FILE_NAME, Database, garbled_as_damage
from cardgames_tui.store.schema import MIGRATIONS, check_version

DECKS = "decks"


def current_store() -> Database:
    """Never migrated from here, since a server of an older release may still be using it."""
    path = _store_in(server_folder())
    with _explained(f"Cannot read {path}"), closing(_reading(path)) as db:
        if check_version(db) < len(MIGRATIONS):
            raise sqlite3.OperationalError("start this release's server on it first")
    return Database(path.parent, hosted=True)


def back_up(target: Path) -> None:
    """The new folder appears whole or not at all, with the store as it was at one moment."""
    store = _store_in(server_folder())
    with _explained(f"Cannot back up to {target}"):
        if os.path.lexists(target):
            raise FileExistsError(errno.EEXIST, "it is already there")
        if not target.parent.is_dir():
            raise FileNotFoundError(errno.ENOENT, f"there is no folder {target.parent}")
        with _new_folder(target) as folder:
            _copy_server(store, folder)
            if (home() / DECKS).is_dir():
                shutil.copytree(home() / DECKS, folder / DECKS, ignore_dangling_symlinks=True)


def restore(backup: Path) -> Path | None:
    """Returns where the server's folder went, if it had one. No deck of the host's is replaced."""
    store, server, aside = _store_in(backup), server_folder(), None
    with _explained(f"Cannot restore {backup}"):
        server.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with _stopped(server), _new_folder(server) as folder:
            _copy_server(store, folder)
            if (backup / DECKS).is_dir():
                shutil.copytree(
                    backup / DECKS, home() / DECKS, copy_function=_copy_new, dirs_exist_ok=True
                )
            if server.exists():
                stamp = time.strftime("%Y%m%d-%H%M%S")
                aside = server.rename(server.with_name(f"{server.name}-before-{stamp}"))
    return aside


def _store_in(folder: Path) -> Path:
    with _explained(f"Cannot read {folder}"):
        if not (folder / FILE_NAME).is_file():
            raise CardGamesError(printable(f"There is no server's {FILE_NAME} in {folder}."))
    return folder / FILE_NAME


def _reading(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def _copy_server(store: Path, folder: Path) -> None:
    with closing(_reading(store)) as source, closing(sqlite3.connect(folder / FILE_NAME)) as copy:
        source.backup(copy)
        # One file, which can then be read from a disk that cannot be written.
        copy.execute("PRAGMA journal_mode = DELETE")
        if not check_version(copy) or copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError(f"{store} is damaged")
    shutil.copyfile(store.with_name(HOST_KEY), folder / HOST_KEY)
    for name in (FILE_NAME, HOST_KEY):
        (folder / name).chmod(0o600)


def _copy_new(source: str, target: str) -> None:
    if not os.path.lexists(target):
        shutil.copy2(source, target)


@contextmanager
def _new_folder(place: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix=".unfinished-", dir=place.parent) as beside:
        folder = Path(beside, "folder")
        folder.mkdir(mode=0o700)
        yield folder
        folder.rename(place)


@contextmanager
def _stopped(server: Path) -> Iterator[None]:
    """No server can start in that folder meanwhile."""
    if not server.exists():
        yield
        return
    with (server / LOCK).open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CardGamesError("The server is running; stop it first.") from None
        yield


@contextmanager
def _explained(problem: str) -> Iterator[None]:
    try:
        with garbled_as_damage():
            yield
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        if isinstance(error, FileNotFoundError) and str(error.filename).endswith(HOST_KEY):
            cause = f"{error.filename} is missing"
        raise CardGamesError(printable(f"{problem}: {cause}.")) from None
