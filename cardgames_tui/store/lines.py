"""A match's frames and its decisions: lists of JSON lines that only grow, and are read whole.

A row holds `count` lines from line `number` on, compressed. Each save adds a row, and the last
one puts them all together, which makes them some fifteen times smaller.
"""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import NamedTuple

MOST_IN_A_ROW = 1_000_000
"""Only a damaged count could be more."""


def pack(text: str) -> bytes:
    return zlib.compress(text.encode())


def unpack(data: bytes) -> str:
    """Empty if it is damaged."""
    try:
        return zlib.decompress(data).decode()
    except (zlib.error, TypeError, ValueError):
        return ""


class Lines(NamedTuple):
    table: str
    column: str

    def write(self, db: sqlite3.Connection, match: int, lines: Sequence[str], whole: bool) -> None:
        """Add those that the file lacks; or all of them, if its count of them is damaged."""
        query = f"SELECT number + count FROM {self.table} WHERE match = ? ORDER BY number DESC"
        (stored,) = db.execute(f"{query} LIMIT 1", [match]).fetchone() or (0,)
        if whole or not (isinstance(stored, int) and 0 <= stored <= len(lines)):
            db.execute(f"DELETE FROM {self.table} WHERE match = ?", [match])
            stored = 0
        if new := lines[stored:]:
            row = (match, stored, len(new), pack("\n".join(new)))
            db.execute(f"INSERT OR REPLACE INTO {self.table} VALUES (?, ?, ?, ?)", row)

    def read(self, db: sqlite3.Connection, match: int) -> list[str]:
        """The lines of a damaged row are empty, so that the rest keep their numbers."""
        size = f"min(CAST(count AS INT), {MOST_IN_A_ROW})"
        query = f"SELECT {size}, {self.column} FROM {self.table} WHERE match = ? ORDER BY number"
        lines: list[str] = []
        for count, data in db.execute(query, [match]):
            lines += text.split("\n") if (text := unpack(data)) else [""] * int(count or 0)
        return lines


FRAMES, DECISIONS = Lines("steps", "frames"), Lines("decisions", "moves")
