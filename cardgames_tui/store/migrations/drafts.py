"""A tournament may begin with a draft, which has its own copy of the cards."""

import sqlite3
from pathlib import Path

_STATEMENTS = """
ALTER TABLE competitions ADD COLUMN packs TEXT;
CREATE TABLE draft_cards (
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    name TEXT NOT NULL,
    clan TEXT NOT NULL,
    points INTEGER NOT NULL,
    edition INTEGER NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (competition, name)
);
CREATE TABLE draft_packs (
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    pack INTEGER NOT NULL,
    place INTEGER NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (competition, pack, place)
) WITHOUT ROWID;
CREATE TABLE draft_picks (
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    number INTEGER NOT NULL,
    card TEXT NOT NULL,
    in_deck INTEGER NOT NULL,
    PRIMARY KEY (competition, entrant, number)
) WITHOUT ROWID;
CREATE TABLE draft_clocks (
    competition INTEGER NOT NULL REFERENCES competitions ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    pack INTEGER NOT NULL,
    due REAL,
    missed INTEGER NOT NULL,
    PRIMARY KEY (competition, entrant)
) WITHOUT ROWID
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)
