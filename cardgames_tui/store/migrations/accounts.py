"""Adds accounts and what they own, compresses the matches, and takes in a server's `lobby.db`.

Every table and column of 0.1.0 keeps its name. A copy of it that is still running would take a
missing one for damage, and set the file aside; as it is, its writes fail and it says so.
"""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from cardgames_tui.engine.text import printable

TABLES = """
CREATE TABLE accounts (
    id TEXT PRIMARY KEY NOT NULL,
    credential TEXT NOT NULL,
    asked_for TEXT NOT NULL,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL,
    seen REAL NOT NULL
);
CREATE INDEX accounts_by_credential ON accounts (credential);
CREATE INDEX accounts_by_name ON accounts (folded_name);
ALTER TABLE settings RENAME TO old_settings;
CREATE TABLE settings (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (account, key)
);
CREATE TABLE progress (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    topic TEXT NOT NULL,
    item TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (account, topic, item)
) WITHOUT ROWID;
CREATE TABLE decks (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    family TEXT NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    contents TEXT NOT NULL,
    description TEXT NOT NULL,
    revision INTEGER NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (account, family, key)
);

CREATE INDEX latest_of_game ON matches (game, updated);
CREATE INDEX finished ON matches (updated) WHERE outcome IS NOT NULL;
CREATE TABLE seats (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    account TEXT REFERENCES accounts ON DELETE SET NULL,
    name TEXT NOT NULL,
    bot TEXT,
    place INTEGER,
    hidden INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_account ON seats (account, hidden);
ALTER TABLE steps RENAME TO old_steps;
CREATE TABLE steps (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    count INTEGER NOT NULL,
    frames BLOB NOT NULL,
    PRIMARY KEY (match, number)
);
CREATE TABLE decisions (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    count INTEGER NOT NULL,
    moves BLOB NOT NULL,
    PRIMARY KEY (match, number)
);

CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    private INTEGER NOT NULL,
    turn_seconds INTEGER NOT NULL,
    terms TEXT NOT NULL,
    address TEXT NOT NULL,
    hints INTEGER NOT NULL,
    match TEXT NOT NULL,
    idle_since REAL,
    game TEXT NOT NULL,
    decks TEXT NOT NULL,
    rules TEXT NOT NULL
);
CREATE TABLE table_seats (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    owner TEXT,
    bot TEXT,
    stepped_out INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
);
CREATE TABLE bans (
    folded_name TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    credential TEXT NOT NULL,
    address TEXT NOT NULL
)
"""
_BAD_VALUES = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
_BAD_ROWS = (sqlite3.IntegrityError, sqlite3.ProgrammingError, sqlite3.InterfaceError)


def migrate(db: sqlite3.Connection, server_folder: Path | None) -> None:
    for statement in TABLES.split(";"):
        db.execute(statement)
    for match, players, outcome in db.execute(
        "SELECT id, players, outcome FROM matches"
    ).fetchall():
        _compress(db, match)
        with _unless_damaged(db):
            _seat(db, match, players, outcome, at_home=server_folder is None)
    if server_folder is None:
        _account(db, "home", "")
        for key, value in db.execute("SELECT key, value FROM old_settings").fetchall():
            with _unless_damaged(db):
                _setting(db, "home", key, json.loads(value))
    else:
        for kind, text in _lobby_rows(server_folder / "lobby.db"):
            with _unless_damaged(db):
                {"account": _guest, "table": _table, "ban": _ban}[kind](db, json.loads(text))
    db.execute("DROP TABLE old_settings")
    db.execute("DROP TABLE old_steps")


def retire_lobby(server_folder: Path) -> None:
    """Mark it as newer, or 0.1.0 would start a server that knows no ban made since."""
    if (path := server_folder / "lobby.db").exists():
        with _lobby(path) as lobby:
            if lobby.execute("PRAGMA user_version").fetchone()[0] < 2:
                lobby.execute("PRAGMA user_version = 2")


def _compress(db: sqlite3.Connection, match: int) -> None:
    query = "SELECT CAST(frames AS TEXT) FROM old_steps WHERE match = ? ORDER BY number"
    if steps := [str(step).replace("\n", " ") for (step,) in db.execute(query, [match])]:
        _insert(db, "steps", match, 0, len(steps), zlib.compress("\n".join(steps).encode()))
    for (setup,) in db.execute("SELECT setup FROM setups WHERE match = ?", [match]).fetchall():
        packed = zlib.compress(str(setup).encode())
        db.execute("UPDATE setups SET setup = ? WHERE match = ?", (packed, match))


def _seat(db: sqlite3.Connection, match: int, players: str, outcome: Any, at_home: bool) -> None:
    """A server's nicknames pass from one person to another, so they prove nothing."""
    seated = json.loads(players)
    places = [None] * len(seated) if outcome is None else map(int, json.loads(outcome)["placings"])
    for seat, (player, place) in enumerate(zip(seated, places, strict=True)):
        name, bot, account = printable(str(player["name"])), player["bot"] or None, None
        if at_home and not bot:
            _account(db, account := f"name:{name.casefold()}", name)
        _insert(db, "seats", match, seat, account, name, bot, place, False)


def _account(db: sqlite3.Connection, account: str, name: str) -> None:
    row = (account, name, name.casefold())
    db.execute("INSERT OR IGNORE INTO accounts VALUES (?1, '', ?2, ?2, ?3, 0)", row)


def _setting(db: sqlite3.Connection, account: str, key: str, value: object) -> None:
    if key != "raced" and not key.startswith("introduced."):
        _insert(db, "settings", account, key, json.dumps(value))
    elif value:
        _insert(db, "progress", account, "introduced", key.partition(".")[2] or "race", 1)


def _guest(db: sqlite3.Connection, row: Any) -> None:
    known = [row[key] for key in ("id", "credential", "asked_for", "name")]
    _insert(db, "accounts", *known, row["name"].casefold(), float(row["seen"]))
    for key, value in row["settings"].items():
        with _unless_damaged(db):
            _setting(db, row["id"], key, value)


def _table(db: sqlite3.Connection, row: Any) -> None:
    keys = ("id", "code", "private", "turn_seconds", "terms", "address", "hints", "match")
    plan = row["plan"]
    wanted = (plan["game"], json.dumps(plan["decks"]), json.dumps(plan["rules"]))
    _insert(db, "tables", *(row[key] for key in keys), row["idle_since"], *wanted)
    for seat, place in enumerate(row["places"]):
        held = (place[key] for key in ("name", "owner", "bot", "stepped_out"))
        _insert(db, "table_seats", row["id"], seat, *held)
        db.execute(
            "UPDATE seats SET account = (SELECT id FROM accounts WHERE id = ?)"
            " WHERE seat = ? AND match = (SELECT id FROM matches WHERE token = ?)",
            (place["owner"], seat, row["match"]),
        )


def _ban(db: sqlite3.Connection, row: Any) -> None:
    _insert(db, "bans", row["name"].casefold(), row["name"], row["credential"], row["address"])


def _lobby_rows(path: Path) -> list[tuple[str, str]]:
    """Accounts come before the tables that name them."""
    if not path.exists():
        return []
    with _lobby(path) as lobby:
        if lobby.execute("PRAGMA user_version").fetchone()[0] != 1:
            return []
        return lobby.execute("SELECT kind, value FROM records ORDER BY kind, rowid").fetchall()


@contextmanager
def _lobby(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as lobby:
            lobby.text_factory = lambda raw: raw.decode(errors="replace")
            yield lobby
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise OSError(0, str(error), str(path)) from None


@contextmanager
def _unless_damaged(db: sqlite3.Connection) -> Iterator[None]:
    """A row that 0.1.0 would have passed over is passed over here."""
    db.execute("SAVEPOINT one")
    try:
        yield
    except (*_BAD_VALUES, *_BAD_ROWS):
        db.execute("ROLLBACK TO one")
    db.execute("RELEASE one")


def _insert(db: sqlite3.Connection, table: str, *row: object) -> None:
    db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
