"""Series and tournaments: their terms, their entrants, and what has happened in each."""

import sqlite3
from pathlib import Path

_STATEMENTS = """
-- A number is never used again, since matches name it in their occasions.
CREATE TABLE competitions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stage TEXT NOT NULL,
    updated REAL NOT NULL,
    games TEXT NOT NULL,
    rules TEXT NOT NULL,
    seed TEXT,
    format TEXT NOT NULL,
    best_of INTEGER NOT NULL,
    title TEXT NOT NULL,
    turn_seconds INTEGER NOT NULL,
    private INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    most_assist TEXT NOT NULL
);
CREATE INDEX competitions_by_stage ON competitions (stage);
CREATE TABLE entrants (
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    account TEXT,
    name TEXT NOT NULL,
    bot TEXT,
    deck_name TEXT NOT NULL,
    deck TEXT,
    PRIMARY KEY (competition, number)
);
CREATE INDEX entrants_by_account ON entrants (account);
CREATE TABLE results (
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    entrant INTEGER,
    round INTEGER NOT NULL,
    pairing INTEGER NOT NULL,
    match INTEGER REFERENCES matches ON DELETE SET NULL,
    PRIMARY KEY (competition, number)
) WITHOUT ROWID;
CREATE INDEX results_by_match ON results (match);
ALTER TABLE tables ADD COLUMN best_of INTEGER NOT NULL DEFAULT 1
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)
