"""A server's accounts get further keys, its listed games a list, and its lobby a message.

Nobody knows whether the games stored so far were listed, so they stay with their players.
"""

import sqlite3
from pathlib import Path

TABLES = """
CREATE TABLE further_keys (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    credential TEXT NOT NULL,
    PRIMARY KEY (account, credential)
);
CREATE INDEX further_keys_by_credential ON further_keys (credential);
-- Numbered as they finished, and apart from the matches so that counting them reads little.
CREATE TABLE listed (
    number INTEGER PRIMARY KEY,
    match INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    game TEXT NOT NULL
);
CREATE INDEX listed_of_game ON listed (game);
CREATE TABLE motd (text TEXT NOT NULL)
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in TABLES.split(";"):
        db.execute(statement)
