"""Lists the stored matches without reading their positions or steps."""

from typing import Any, NamedTuple

from cardgames_tui.store.database import Database
from cardgames_tui.store.saves import LARGEST_ID


class Row(NamedTuple):
    id: int
    game: str
    updated: object
    summary: str
    players: str
    outcome: str | None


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
        query = (
            "SELECT id, CAST(game AS TEXT), updated, CAST(summary AS TEXT), players, outcome"
            f" FROM {{}} ORDER BY updated DESC LIMIT {most:d} OFFSET {skip:d}"
        )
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

    def hide(self, match: int) -> None:
        """Take a match out of this account's history, and leave it in the others'."""
        statement = "UPDATE seats SET hidden = 1 WHERE match = ? AND account = ?"
        self._database.write(lambda db: db.execute(statement, (match, self._account)))

    def _select(self, query: str, game: str | None, *conditions: str) -> list[Any]:
        """The chosen matches go in place of the query's braces."""
        own = "id IN (SELECT match FROM seats WHERE account = ? AND hidden = 0)"
        tests = {own: self._account, "game = ?": game}
        tests = {test: value for test, value in tests.items() if value is not None}
        where = " AND ".join([*tests, *conditions])
        source = f"matches WHERE {where}" if where else "matches"
        return self._database.rows(query.format(source), *tests.values())
