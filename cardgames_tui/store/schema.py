"""The tables, which are the same at home and on a server.

`user_version` counts the migrations that a file has had. A released migration is never changed.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path

from cardgames_tui.store.migrations import (
    accounts,
    agreed_tables,
    campaigns,
    competitions,
    drafts,
    first,
    keys_and_listing,
    most_assist,
    occasions,
    ratings,
    verdicts,
)

MIGRATIONS = (
    first.migrate,
    accounts.migrate,
    most_assist.migrate,
    keys_and_listing.migrate,
    agreed_tables.migrate,
    verdicts.migrate,
    occasions.migrate,
    competitions.migrate,
    ratings.migrate,
    campaigns.migrate,
    drafts.migrate,
)


class NewerSchema(sqlite3.OperationalError):
    """The file was written by a later release, so this one must leave it alone."""


def check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerSchema("it is from a newer cardgames-tui; upgrade to use it")
    return version


def migrate(connection: sqlite3.Connection, server_folder: Path | None) -> None:
    """All the steps are one transaction."""
    if (version := check_version(connection)) < len(MIGRATIONS):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Read again under the lock: another copy of the program may have got here first.
            for migration in MIGRATIONS[check_version(connection) :]:
                migration(connection, server_folder)
            connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        if version:
            # Gives back the room that was freed, unless the disk is too full even for that.
            with suppress(sqlite3.OperationalError):
                connection.execute("VACUUM")
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    if server_folder is not None:
        accounts.retire_lobby(server_folder)
