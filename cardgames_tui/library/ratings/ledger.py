"""One account's rating in one game, as the list of the games that made it."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from cardgames_tui.engine.value import Value
from cardgames_tui.library.ratings.scale import Result, Skill, after

GAMES_KEPT = 1000
_OWN = "account = ? AND game = ?"


def points(*columns: str) -> str:
    """SQL for numbers that can be reckoned with, even from a damaged row."""
    return ", ".join(f"max(-1e4, min(1e4, CAST({one} AS REAL)))" for one in columns)


_SKILL, _BEFORE = points("mu", "sigma"), points("mu_before", "sigma_before")
_SCORE = "(score > 0) - (score < 0)"


class Opponent(NamedTuple):
    seat: int
    account: str | None
    name: str
    result: Result


class Ledger(Value):
    db: sqlite3.Connection
    account: str
    game: str

    def skill(self) -> Skill:
        rows = self._run(f"SELECT {_SKILL} FROM ratings WHERE {_OWN}")
        return Skill(*rows.fetchone() or ())

    def enter(self, match: int, opponents: Sequence[Opponent], *, finished: bool) -> None:
        """A game with no opponent that counts is not entered."""
        if not opponents:
            return
        before = self.skill()
        self._set(after(before, [one.result for one in opponents]), +1)
        entry = "INSERT INTO rated_games VALUES (NULL, ?, ?, ?, ?, ?, ?)"
        number = self._run(entry, match, finished, *before).lastrowid
        self.db.executemany(
            "INSERT INTO rated_against VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(number, *who, *result.other, result.score) for *who, result in opponents],
        )
        oldest = f"SELECT id FROM rated_games WHERE {_OWN} ORDER BY id DESC LIMIT -1 OFFSET ?"
        self._run(f"DELETE FROM rated_games WHERE id IN ({oldest})", GAMES_KEPT)

    def withdraw(self, match: int) -> None:
        """Any later games are worked out again, as if this one had never been entered."""
        if (entry := self._entry(match)) is None:
            return
        number, skill = entry
        self.db.execute("DELETE FROM rated_games WHERE id = ?", [number])
        later = f"SELECT id FROM rated_games WHERE {_OWN} AND id > ? ORDER BY id"
        for (one,) in self._run(later, number).fetchall():
            moving = "UPDATE rated_games SET mu_before = ?, sigma_before = ? WHERE id = ?"
            self.db.execute(moving, (*skill, one))
            query = f"SELECT {_SKILL}, {_SCORE} FROM rated_against WHERE rated_game = ?"
            rows = self.db.execute(query, [one])
            skill = after(skill, [Result(Skill(mu, sigma), score) for mu, sigma, score in rows])
        self._set(skill, -1)
        self._run(f"DELETE FROM ratings WHERE {_OWN} AND games = 0")

    def change(self, match: int) -> tuple[int, int] | None:
        """The rating before a match and after it, if it was entered."""
        if (entry := self._entry(match)) is None:
            return None
        query = f"SELECT {_BEFORE} FROM rated_games WHERE {_OWN} AND id > ? ORDER BY id LIMIT 1"
        following = self._run(query, entry[0]).fetchone() or self.skill()
        return round(entry[1].mu), round(following[0])

    def _entry(self, match: int) -> tuple[int, Skill] | None:
        query = f"SELECT id, {_BEFORE} FROM rated_games WHERE {_OWN} AND match = ?"
        row = self._run(query, match).fetchone()
        return None if row is None else (row[0], Skill(*row[1:]))

    def _set(self, skill: Skill, more_games: int) -> None:
        statement = (
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?) ON CONFLICT (account, game) DO UPDATE"
            " SET mu = excluded.mu, sigma = excluded.sigma, games = games + excluded.games"
        )
        self._run(statement, *skill, more_games)

    def _run(self, statement: str, *values: object) -> sqlite3.Cursor:
        """The account and the game are its first two values."""
        return self.db.execute(statement, (self.account, self.game, *values))
