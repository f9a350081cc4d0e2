"""A competition's rows. Each function works inside its caller's transaction."""

import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import astuple
from typing import Literal

from cardgames_tui.competition.progress import Progress
from cardgames_tui.engine.codec import decode
from cardgames_tui.engine.errors import UNREADABLE
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.link.competition import BEST_OF, Competition, Entry, Result, Terms
from cardgames_tui.store.database import StoreError
from cardgames_tui.store.saves import LARGEST_ID

Stage = Literal["sign-up", "playing", "over"]
_TERMS = ("format", "best_of", "title", "packs", "turn_seconds", "private", "hints", "most_assist")
_COLUMNS = ", ".join(("games", "rules", "seed", *_TERMS))


def missing(number: int) -> StoreError:
    return StoreError(f"There is no series or tournament {number}.")


def insert(db: sqlite3.Connection, terms: Terms, entries: Sequence[Entry], stage: Stage) -> int:
    seed = None if terms.seed is None else str(terms.seed)
    row = [stage, time.time(), ",".join(terms.games), json.dumps(terms.rules), seed]
    row += [getattr(terms, name) for name in _TERMS]
    marks = ", ".join("?" * len(row))
    added = db.execute(
        f"INSERT INTO competitions (stage, updated, {_COLUMNS}) VALUES ({marks})", row
    )
    set_entries(db, number := added.lastrowid or 0, entries, stage)
    return number


def set_entries(
    db: sqlite3.Connection, number: int, entries: Sequence[Entry], stage: Stage
) -> None:
    """Their decks are data, and not names."""
    db.execute("DELETE FROM entrants WHERE competition = ?", [number])
    for at, entry in enumerate(entries):
        assert not isinstance(entry.deck, str)
        deck = (entry.deck["name"], json.dumps(entry.deck)) if entry.deck else ("", None)
        row = number, at, entry.account, entry.name, entry.bot, *deck
        db.execute("INSERT INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    _touch(db, number, stage)


def add_results(db: sqlite3.Connection, before: Competition, results: Sequence[Result]) -> None:
    for at, result in enumerate(results, start=len(before.results)):
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", (before.id, at, *astuple(result))
        )
    after = Progress(replace(before, results=(*before.results, *results)))
    _touch(db, before.id, "over" if after.is_over else "playing")


def _touch(db: sqlite3.Connection, number: int, stage: Stage) -> None:
    change = "UPDATE competitions SET stage = ?, updated = ? WHERE id = ?"
    db.execute(change, (stage, time.time(), number))


def read(db: sqlite3.Connection, number: int) -> Competition:
    """Without its `own` and `tables`, which depend on who asks, and where."""
    query = f"SELECT stage, {_COLUMNS} FROM competitions WHERE id = ?"
    row = db.execute(query, [number]).fetchone() if 0 < number <= LARGEST_ID else None
    if row is None:
        raise missing(number)
    stage, games, rules, seed, *rest = row
    entrants = _named(db, "name, bot, deck_name AS deck FROM entrants", number)
    results = _named(db, "kind, entrant, round, pairing AS 'table', match FROM results", number)
    try:
        terms = dict(zip(_TERMS, rest, strict=True), rules=json.loads(rules), seed=seed)
        terms["games"] = [find_game(game).id for game in games.split(",")]
        whole = {"id": number, "terms": terms, "entrants": entrants, "results": results}
        found = decode(Competition, whole | {"begun": stage != "sign-up"})
    except UNREADABLE as error:
        raise _damaged(number) from error
    named = {one.entrant for one in found.results} - {None, *range(len(found.entrants))}
    if named or found.terms.best_of not in BEST_OF or len(found.entrants) < 1 + found.begun:
        raise _damaged(number)
    return found


def entries(db: sqlite3.Connection, number: int) -> list[Entry]:
    try:
        return [
            decode(Entry, row | {"deck": json.loads(str(row["deck"] or "null"))})
            for row in _named(db, "name, bot, deck, account FROM entrants", number)
        ]
    except UNREADABLE as error:
        raise _damaged(number) from error


def accounts(db: sqlite3.Connection, number: int) -> list[str | None]:
    query = "SELECT account FROM entrants WHERE competition = ? ORDER BY number"
    return [account for (account,) in db.execute(query, [number])]


def _named(db: sqlite3.Connection, what: str, number: int) -> list[dict[str, object]]:
    rows = db.execute(f"SELECT {what} WHERE competition = ? ORDER BY number", [number])
    return [dict(zip((column[0] for column in rows.description), row, strict=True)) for row in rows]


def _damaged(number: int) -> StoreError:
    return StoreError(f"Series or tournament {number} is damaged and cannot be opened.")
