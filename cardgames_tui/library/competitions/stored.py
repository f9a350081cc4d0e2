"""The competitions of a store, for whoever may do anything with them: home, or the hub."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from cardgames_tui.competition.progress import Fixture, Progress
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.randomness import generator
from cardgames_tui.engine.value import replace
from cardgames_tui.games import find_game
from cardgames_tui.library.competitions import entering, follower, rows
from cardgames_tui.library.drafts.stored import catch_up
from cardgames_tui.link.competition import (
    OCCASION,
    Competition,
    Entry,
    Result,
    Terms,
    occasion_of,
    played_for,
)
from cardgames_tui.link.plan import Occasion, Plan, Player
from cardgames_tui.store.database import Database, StoreError

MOST_LISTED = 20
_TABLES = "SELECT occasion_key, id FROM tables WHERE occasion_kind = ? AND occasion_key GLOB ?"
_SAVES = (
    "SELECT key, id FROM occasions JOIN matches ON id = match"
    " WHERE kind = ? AND key GLOB ? AND outcome IS NULL"
)


class Competitions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self, account: str | None = None) -> list[Competition]:
        """On a server, others' series are not listed: their tables are."""
        query = (
            "SELECT id FROM competitions WHERE ?1 IS NULL OR (format != 'series' AND NOT private)"
            " OR id IN (SELECT competition FROM entrants WHERE account = ?1)"
            " ORDER BY stage = 'over', id NOT IN (SELECT competition FROM entrants"
            " WHERE account = ?1 AND stage != 'over'), updated DESC LIMIT ?2"
        )
        found = []
        for (number,) in self._database.rows(query, account, MOST_LISTED):
            with suppress(StoreError):
                found.append(self.get(number, account))
        return found

    def running(self) -> list[int]:
        query = "SELECT id FROM competitions WHERE stage = 'playing'"
        return [number for (number,) in self._database.rows(query)]

    def sign_ups(self) -> int:
        """How many are open. It never fails, and nor does `people`."""
        with suppress(StoreError):
            query = "SELECT count(*) FROM competitions WHERE stage = 'sign-up'"
            return int(self._database.rows(query)[0][0])
        return 0

    def people(self) -> set[str]:
        """The accounts that are in one that is not over."""
        query = (
            "SELECT account FROM competitions JOIN entrants ON competition = id"
            " WHERE stage IN ('sign-up', 'playing') AND account NOT NULL"
        )
        with suppress(StoreError):
            return {account for (account,) in self._database.rows(query)}
        return set()

    def accounts(self, number: int) -> list[str | None]:
        return self._database.read(lambda db: rows.accounts(db, number))

    def prune(self, sign_up_seconds: float, most_over: int) -> None:
        oldest = "SELECT id FROM competitions WHERE stage = 'over' ORDER BY updated DESC"
        statement = (
            "DELETE FROM competitions WHERE (stage = 'sign-up' AND updated < ?)"
            f" OR id IN ({oldest} LIMIT -1 OFFSET ?)"
        )
        self._database.write(
            lambda db: db.execute(statement, (time.time() - sign_up_seconds, most_over))
        )

    def get(self, number: int, account: str | None = None) -> Competition:
        """As that account sees it. At home every person is one's own."""

        def read(db: sqlite3.Connection) -> Competition:
            found = rows.read(db, number)
            seats = enumerate(zip(found.entrants, rows.accounts(db, number), strict=True))
            own = tuple(at for at, (one, owner) in seats if not one.bot and owner == account)
            begun = db.execute(
                _TABLES if self._database.hosted else _SAVES, (OCCASION, f"{number}/*")
            )
            tables = {played_for(Occasion(OCCASION, key))[1]: at for key, at in begun}
            return replace(found, own=own, tables=tables)

        return self._database.read(read)

    def entries(self, number: int) -> list[Entry]:
        return self._database.read(lambda db: rows.entries(db, number))

    def create(self, terms: Terms, entries: Sequence[Entry]) -> int:
        return self._database.write(lambda db: entering.create(db, terms, entries))

    def plan(self, competition: Competition, fixture: Fixture) -> Plan:
        entries, terms = self.entries(competition.id), competition.terms
        players = tuple(Player(entries[one].name, entries[one].bot) for one in fixture.seats)
        decks = entering.decks_for(find_game(fixture.game), entries, fixture.seats)
        seed = None if terms.seed is None else generator(terms.seed, fixture.key, 0).getrandbits(53)
        occasion = occasion_of(competition.id, fixture.key)
        return Plan(fixture.game, players, decks, terms.rules, seed, occasion)

    def count(self, number: int, fixture: Fixture, seat: int | None) -> None:
        """The winner of a game that was played at no table."""
        self._database.write(lambda db: follower.count(db, number, fixture.key, seat))

    def withdraw(self, number: int, entrants: Sequence[int]) -> None:
        def results(progress: Progress) -> list[Result]:
            return [Result("withdrew", one) for one in entrants if progress.is_in(one)]

        self._add(number, results, "They have nothing left to play.")

    def declare_absent(self, number: int, entrants: Sequence[int]) -> None:
        """They are all of one fixture."""

        def results(progress: Progress) -> list[Result]:
            theirs = (one for one in progress.due if set(entrants) <= set(one.seats))
            return [each for one in theirs for each in progress.absences(one, list(entrants))]

        self._add(number, results, "They are not due to play yet.")

    def _add(self, number: int, results: Callable[[Progress], list[Result]], refusal: str) -> None:
        def write(db: sqlite3.Connection) -> None:
            before = rows.read(db, number)
            if not (before.begun and (found := results(Progress(before)))):
                raise CardGamesError(refusal)
            rows.add_results(db, before, found)
            if before.is_drafting:
                catch_up(db, number)

        self._database.write(write)

    def delete(self, number: int) -> None:
        self._database.write(partial(_delete, number))


def _delete(number: int, db: sqlite3.Connection) -> None:
    if not db.execute("DELETE FROM competitions WHERE id = ?", [number]).rowcount:
        raise rows.missing(number)
