"""Lists the stored matches without reading their positions or steps."""

from typing import NamedTuple

from cardgames_tui.store.database import Database

_OF_GAME = "WHERE ?1 IS NULL OR game = ?1"


class Row(NamedTuple):
    id: int
    game: str
    updated: object
    summary: str
    players: str
    outcome: str | None


class Tally(NamedTuple):
    """How many games these players finished in these places."""

    players: str
    placings: str
    games: int


def count(database: Database, game: str | None) -> int:
    # With no condition, SQLite counts an index and leaves the rows alone.
    query, values = (_OF_GAME, [game]) if game else ("", [])
    rows = database.read(
        lambda db: db.execute(f"SELECT count(*) FROM matches {query}", values).fetchone()
    )
    return int(rows[0])


def latest(database: Database, game: str | None, skip: int, most: int) -> list[Row]:
    query = (
        "SELECT id, CAST(game AS TEXT), updated, CAST(summary AS TEXT), players, outcome"
        f" FROM matches {_OF_GAME if game else ''} ORDER BY updated DESC LIMIT ?2 OFFSET ?3"
    )
    rows = database.read(lambda db: db.execute(query, (game, most, skip)).fetchall())
    return [Row(*row) for row in rows]


def tallies(database: Database, game: str | None) -> list[Tally]:
    query = (
        "SELECT players, json_extract(outcome, '$.placings') AS placings, count(*) FROM matches"
        " WHERE (?1 IS NULL OR game = ?1) AND json_valid(outcome) GROUP BY players, placings"
    )
    return [Tally(*row) for row in database.read(lambda db: db.execute(query, [game]).fetchall())]
