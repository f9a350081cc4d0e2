"""Runs of Clan Wars, and the copies of the campaign that they were begun with."""

import sqlite3
from pathlib import Path

_STATEMENTS = """
CREATE TABLE campaign_books (
    digest TEXT PRIMARY KEY NOT NULL,
    data BLOB NOT NULL
);
CREATE TABLE campaign_runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    book TEXT NOT NULL REFERENCES campaign_books,
    day TEXT,
    deals TEXT NOT NULL,
    clan TEXT NOT NULL,
    rank INTEGER NOT NULL,
    updated REAL NOT NULL,
    summary TEXT NOT NULL,
    wins INTEGER NOT NULL,
    points INTEGER NOT NULL,
    ending TEXT,
    position BLOB NOT NULL,
    UNIQUE (account, day)
);
CREATE INDEX campaign_runs_by_day ON campaign_runs (day, points)
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)
