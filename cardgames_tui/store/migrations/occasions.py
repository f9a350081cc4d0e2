"""A match, and a hosted table that has yet to deal one, record what they are played for."""

import sqlite3
from pathlib import Path

_STATEMENTS = """
CREATE TABLE occasions (
    match INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    kind TEXT NOT NULL,
    key TEXT NOT NULL
);
CREATE INDEX occasions_by_key ON occasions (kind, key);
ALTER TABLE tables ADD COLUMN occasion_kind TEXT;
ALTER TABLE tables ADD COLUMN occasion_key TEXT
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)
