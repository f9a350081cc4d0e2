"""The rows of Clan Wars. They work inside a transaction, since a fight's end is stored with one."""

import time
from dataclasses import astuple, dataclass
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from cardgames_tui.store.lines import pack, unpack
from cardgames_tui.store.saves import LARGEST_ID

KEPT = 30
"""Of an account's runs, beside the first win with each clan at each rank."""
# Beside the position a row has no checksum, so what is read from it is made the right kind.
_ENDING = "CASE WHEN ending NOT IN ('won', 'lost') THEN 'left' ELSE ending END"


@dataclass(frozen=True, slots=True)
class Standing:
    summary: str
    wins: int
    points: int
    ending: str | None


def add(db: Connection, account: str, book: str, day: str | None, *terms: object) -> int:
    """`terms` are its deals, clan and rank. Runs share a book for as long as it is the same."""
    digest = sha256(book.encode()).hexdigest()
    db.execute("INSERT OR IGNORE INTO campaign_books VALUES (?, ?)", (digest, pack(book)))
    statement = "INSERT INTO campaign_runs VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, '', 0, 0, NULL, '')"
    return db.execute(statement, (account, digest, day, *terms)).lastrowid or 0


def save(db: Connection, number: int, standing: Standing, position: str) -> None:
    db.execute(
        "UPDATE campaign_runs SET updated = ?, summary = ?, wins = ?, points = ?, ending = ?,"
        " position = ? WHERE id = ?",
        (time.time(), *astuple(standing), pack(position), number),
    )


def read(db: Connection, number: int, account: str | None) -> tuple[str, str] | None:
    """Its book and its position. With no account, whoever's it is."""
    query = (
        "SELECT data, position FROM campaign_runs JOIN campaign_books ON book = digest"
        " WHERE id = ? AND account = coalesce(?, account)"
    )
    row = db.execute(query, (number, account)).fetchone() if 0 < number <= LARGEST_ID else None
    return (unpack(row[0]), unpack(row[1])) if row else None


def mark_left(db: Connection, number: int) -> None:
    db.execute("UPDATE campaign_runs SET ending = 'left' WHERE id = ?", [number])


def latest(db: Connection, account: str) -> list[Any]:
    query = (
        f"SELECT id, CAST(summary AS TEXT), CAST(coalesce(day, '') AS TEXT), {_ENDING}"
        " FROM campaign_runs WHERE account = ? ORDER BY updated DESC, id DESC"
    )
    return db.execute(query, [account]).fetchall()


def wins(db: Connection, account: str, before: int | None = None) -> list[tuple[str, int]]:
    """All of them, or those that ended `before` that run did."""
    query = (
        "SELECT DISTINCT clan, CAST(rank AS INT) FROM campaign_runs"
        " WHERE account = ?1 AND ending = 'won' AND (?2 IS NULL"
        " OR (updated, id) < (SELECT updated, id FROM campaign_runs WHERE id = ?2))"
    )
    return db.execute(query, (account, before)).fetchall()


def deals_of(db: Connection, day: str) -> int | None:
    query = "SELECT CAST(deals AS INT) FROM campaign_runs WHERE day = ? LIMIT 1"
    row = db.execute(query, [day]).fetchone()
    return row[0] if row else None


def scores(db: Connection, day: str, account: str, most: int) -> list[Any]:
    """The best, and the account's own. Of two that are level, the first there leads."""
    query = (
        "SELECT * FROM (SELECT row_number() OVER (ORDER BY points DESC, updated) AS place,"
        f" name, CAST(points AS INT), CAST(wins AS INT), {_ENDING}, account = ? AS own"
        " FROM campaign_runs JOIN accounts ON account = accounts.id WHERE day = ?)"
        " WHERE place <= ? OR own ORDER BY place"
    )
    return db.execute(query, (account, day, most)).fetchall()


def prune(db: Connection, account: str, today: str) -> None:
    db.execute(
        "DELETE FROM campaign_runs WHERE account = ?1 AND ending IS NOT NULL AND day IS NOT ?2"
        " AND id NOT IN (SELECT id FROM campaign_runs WHERE account = ?1 ORDER BY id DESC LIMIT ?3)"
        " AND id NOT IN (SELECT min(id) FROM campaign_runs"
        " WHERE account = ?1 AND ending = 'won' GROUP BY clan, rank)",
        (account, today, KEPT),
    )
    db.execute("DELETE FROM campaign_books WHERE digest NOT IN (SELECT book FROM campaign_runs)")
