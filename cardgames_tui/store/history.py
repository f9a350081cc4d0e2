"""Lists the stored matches without reading their positions or steps."""

import sqlite3
from typing import Any, NamedTuple

from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import LARGEST_ID, PLAYED_FOR, Occasion

_ROW = (
    "id, CAST(matches.game AS TEXT), updated, CAST(summary AS TEXT), players, outcome,"
    f" ({PLAYED_FOR})"
)
_NOBODYS = (
    "NOT EXISTS (SELECT 1 FROM seats WHERE match = matches.id AND account NOT NULL AND NOT hidden)"
    " AND token NOT IN (SELECT match FROM tables)"
)


class Row(NamedTuple):
    id: int
    game: str
    updated: object
    summary: str
    players: str
    outcome: str | None
    played_for: str | None
    """The kind of its occasion, or "series"."""


class Tally(NamedTuple):
    """How many games ended with these seats: a JSON list of account, name, bot and place."""

    seats: str
    games: int


class History:
    """The matches in which an account sat; with None, as at home, all of them."""

    def __init__(self, database: Database, account: str | None = None) -> None:
        self._database, self._account = database, account

    def count(self, game: str | None) -> int:
        return int(self._select("SELECT count(*) FROM {}", game)[0][0])

    def latest(self, game: str | None, skip: int, most: int) -> list[Row]:
        query = f"SELECT {_ROW} FROM {{}} ORDER BY updated DESC LIMIT {most:d} OFFSET {skip:d}"
        return [Row(*row) for row in self._select(query, game)]

    def tallies(self, game: str | None) -> list[Tally]:
        seat = "CAST(account AS TEXT), CAST(name AS TEXT), CAST(bot AS TEXT), place"
        each = (
            f"SELECT json_group_array(json_array({seat})) AS line_up FROM seats"
            " WHERE typeof(place) = 'integer' AND match IN (SELECT id FROM {}) GROUP BY match"
        )
        query = f"SELECT line_up, count(*) FROM ({each}) GROUP BY line_up"
        return [Tally(*row) for row in self._select(query, game)]

    def is_finished(self, match: int) -> bool | None:
        """None if it is not in this history."""
        if not 0 < match <= LARGEST_ID:
            return None
        rows = self._select("SELECT outcome IS NOT NULL FROM {}", None, f"id = {match:d}")
        return bool(rows[0][0]) if rows else None

    def is_left_alone(self, match: int) -> bool:
        """It is unfinished, for an occasion, at no hosted table, and has nobody else's seat."""
        query = (
            "SELECT 1 FROM occasions JOIN matches ON id = occasions.match WHERE id = ?"
            " AND token NOT IN (SELECT match FROM tables) AND NOT EXISTS"
            " (SELECT 1 FROM seats WHERE match = id AND bot IS NULL AND account IS NOT ?)"
        )
        is_own = self.is_finished(match) is False
        return is_own and bool(self._database.rows(query, match, self._account))

    def unfinished_for(self, occasion: Occasion) -> int | None:
        query = (
            "SELECT id FROM occasions JOIN matches ON id = match"
            " WHERE kind = ? AND key = ? AND outcome IS NULL ORDER BY id DESC"
        )
        rows = self._database.rows(query, occasion.kind, occasion.key)
        return next((match for (match,) in rows if self.is_finished(match) is False), None)

    def hide(self, *matches: int) -> None:
        """Take matches out of this account's history. One that nobody has left is deleted."""

        def work(db: sqlite3.Connection) -> None:
            for match in matches:
                hiding = "UPDATE seats SET hidden = 1 WHERE match = ? AND account = ?"
                db.execute(hiding, (match, self._account))
                db.execute(f"DELETE FROM matches WHERE id = ? AND {_NOBODYS}", [match])

        self._database.write(work)

    def keep_latest(self, most: int) -> None:
        """Of the finished matches."""
        query = f"SELECT id FROM {{}} ORDER BY updated DESC LIMIT -1 OFFSET {most:d}"
        if older := self._select(query, None, "outcome NOT NULL"):
            self.hide(*(match for (match,) in older))

    def _select(self, query: str, game: str | None, *conditions: str) -> list[Any]:
        """The chosen matches go in place of the query's braces."""
        own = "id IN (SELECT match FROM seats WHERE account = ? AND hidden = 0)"
        tests = {own: self._account, "game = ?": game}
        tests = {test: value for test, value in tests.items() if value is not None}
        where = " AND ".join([*tests, *conditions])
        # SQLite would sooner walk an index of everybody's matches than sort one account's few.
        table = "matches" if self._account is None else "matches NOT INDEXED"
        source = f"{table} WHERE {where}" if where else table
        return self._database.rows(query.format(source), *tests.values())


class Listed:
    """The finished matches of a server's listed tables, which anybody there may replay."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, token: str) -> None:
        statement = (
            "INSERT OR IGNORE INTO listed (match, game)"
            " SELECT id, game FROM matches WHERE token = ? AND outcome NOT NULL"
        )
        self._database.write_soon(("listed", token), (statement, [token]))

    def __contains__(self, match: int) -> bool:
        query = "SELECT 1 FROM listed WHERE match = ?"
        return 0 < match <= LARGEST_ID and bool(self._database.rows(query, match))

    def count(self, game: str | None) -> int:
        return int(self._select("SELECT count(*) FROM {}", game)[0][0])

    def latest(self, game: str | None, skip: int, most: int) -> list[Row]:
        page = f"SELECT match, number FROM {{}} ORDER BY number DESC LIMIT {most:d} OFFSET {skip:d}"
        query = f"SELECT {_ROW} FROM ({page}) JOIN matches ON id = match ORDER BY number DESC"
        return [Row(*row) for row in self._select(query, game)]

    def _select(self, query: str, game: str | None) -> list[Any]:
        if game is None:
            return self._database.rows(query.format("listed"))
        return self._database.rows(query.format("listed WHERE game = ?"), game)
