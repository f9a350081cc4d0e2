"""The tables. `user_version` counts the migrations that a file has had."""

import sqlite3

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            token TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            started REAL NOT NULL,
            updated REAL NOT NULL,
            players TEXT NOT NULL,
            summary TEXT NOT NULL,
            outcome TEXT,
            chart TEXT NOT NULL,
            position TEXT NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        "CREATE INDEX unfinished ON matches (updated) WHERE outcome IS NULL",
        "CREATE INDEX latest ON matches (updated)",
        # Apart from its match, so that saving a move does not write the decks again.
        """CREATE TABLE setups (
            match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
            setup TEXT NOT NULL
        )""",
        """CREATE TABLE steps (
            match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
            number INTEGER NOT NULL,
            frames TEXT NOT NULL,
            PRIMARY KEY (match, number)
        )""",
    ),
    ("CREATE TABLE progress (topic TEXT, item TEXT, score INTEGER, PRIMARY KEY (topic, item))",),
)


class NewerSchema(sqlite3.OperationalError):
    """The file was written by a later release, so this one must leave it alone."""


def check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerSchema("it is from a newer cardgames-tui; upgrade to use it")
    return version


def migrate(connection: sqlite3.Connection) -> None:
    if check_version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another copy of the program may have got here first.
        for migration in MIGRATIONS[check_version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
