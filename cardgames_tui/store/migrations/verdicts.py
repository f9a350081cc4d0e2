"""A review keeps what its search found about each decision."""

import sqlite3
from pathlib import Path

_TABLE = """
CREATE TABLE verdicts (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    version INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    other INTEGER NOT NULL,
    chance REAL NOT NULL,
    gain REAL NOT NULL,
    error REAL NOT NULL,
    stake REAL NOT NULL,
    worlds INTEGER NOT NULL,
    ahead INTEGER NOT NULL,
    behind INTEGER NOT NULL,
    own_score REAL NOT NULL,
    rival_score REAL NOT NULL,
    asset TEXT NOT NULL,
    own_asset REAL NOT NULL,
    rival_asset REAL NOT NULL,
    PRIMARY KEY (match, decision)
) WITHOUT ROWID
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    db.execute(_TABLE)
