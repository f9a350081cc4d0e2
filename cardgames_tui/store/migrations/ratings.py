"""What each match puts at stake, and each account's ratings with the games that made them.

A rating outlives its matches, so that deleting a game changes nothing.
"""

import sqlite3
from pathlib import Path

_STATEMENTS = """
CREATE TABLE stakes (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    unrated TEXT,
    moved INTEGER NOT NULL,
    advised INTEGER NOT NULL,
    covered INTEGER NOT NULL,
    PRIMARY KEY (match, seat)
) WITHOUT ROWID;
CREATE TABLE ratings (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (account, game)
) WITHOUT ROWID;
CREATE TABLE rated_games (
    id INTEGER PRIMARY KEY,
    account TEXT NOT NULL,
    game TEXT NOT NULL,
    match INTEGER REFERENCES matches ON DELETE SET NULL,
    finished INTEGER NOT NULL,
    mu_before REAL NOT NULL,
    sigma_before REAL NOT NULL,
    FOREIGN KEY (account, game) REFERENCES ratings ON DELETE CASCADE
);
CREATE INDEX rated_games_by_account ON rated_games (account, game);
CREATE INDEX rated_games_by_match ON rated_games (match);
CREATE TABLE rated_against (
    rated_game INTEGER NOT NULL REFERENCES rated_games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    account TEXT,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (rated_game, seat)
) WITHOUT ROWID
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)
