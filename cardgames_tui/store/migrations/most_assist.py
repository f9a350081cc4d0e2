"""A hosted table sets the most help that it allows. Those already open allow all of it."""

import sqlite3
from pathlib import Path


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    db.execute("ALTER TABLE tables ADD COLUMN most_assist TEXT NOT NULL DEFAULT 'guide'")
