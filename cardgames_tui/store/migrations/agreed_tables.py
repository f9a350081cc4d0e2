"""A hosted table's players say ready, may be invited, and have clocks.

A table already open allows any deck, and whoever sits waiting at it is ready.
"""

import sqlite3
from pathlib import Path

_STATEMENTS = """
ALTER TABLE tables ADD COLUMN fair INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN opener TEXT;
ALTER TABLE table_seats ADD COLUMN invited INTEGER NOT NULL DEFAULT 0;
ALTER TABLE table_seats ADD COLUMN ready INTEGER NOT NULL DEFAULT 0;
ALTER TABLE table_seats ADD COLUMN due REAL;
ALTER TABLE table_seats ADD COLUMN overdue INTEGER NOT NULL DEFAULT 0;
ALTER TABLE table_seats ADD COLUMN passing INTEGER NOT NULL DEFAULT 0;
UPDATE tables SET opener = (
    SELECT owner FROM table_seats WHERE table_id = id AND owner IS NOT NULL ORDER BY seat
);
UPDATE table_seats SET ready = 1
WHERE owner IS NOT NULL AND table_id IN (SELECT id FROM tables WHERE match = '')
"""


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in _STATEMENTS.split(";"):
        db.execute(statement)
