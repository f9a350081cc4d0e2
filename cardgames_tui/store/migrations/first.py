"""The tables of release 0.1.0."""

import sqlite3
from pathlib import Path

TABLES = """
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE matches (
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
);
CREATE INDEX unfinished ON matches (updated) WHERE outcome IS NULL;
CREATE INDEX latest ON matches (updated);
-- Apart from its match, so that saving a move does not write the decks again.
CREATE TABLE setups (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    setup TEXT NOT NULL
);
CREATE TABLE steps (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    frames TEXT NOT NULL,
    PRIMARY KEY (match, number)
)
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in TABLES.split(";"):
        db.execute(statement)
