"""How long a server waits for each person's picks and deck. Times are the system's."""

import sqlite3
from dataclasses import astuple, dataclass

from cardgames_tui.drafting.pod import Pod
from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.hosted import pace

MOST_MISSED, AWAY_SECONDS = 2, 10
"""Somebody who has missed this many in a row has only this long, until they are back."""


@dataclass(slots=True)
class Clock:
    pack: int = -1
    """How many the seat had had when this time began."""
    due: float | None = None
    missed: int = 0

    def follow(self, pod: Pod, seat: Seat, limit: int, now: float) -> None:
        """It runs only while the seat has something to do, and starts afresh for each pack."""
        if not pod.can_act(seat):
            self.due = None
        elif self.due is None or self.pack != pod.packs_had(seat):
            for_pack, for_deck = pace.draft_seconds(limit)
            seconds = for_deck if pod.stage(seat) == "building" else for_pack
            self.pack = pod.packs_had(seat)
            self.due = now + (AWAY_SECONDS if self.missed >= MOST_MISSED else seconds)

    def hear(self) -> None:
        """Its person has done something."""
        if self.missed >= MOST_MISSED:
            self.due = None
        self.missed = 0


def read(db: sqlite3.Connection, number: int) -> dict[Seat, Clock]:
    """Only those of its entrants, and as numbers, even if a row is damaged."""
    query = (
        "SELECT entrant, pack, min(CAST(due AS REAL), 1e10), CAST(missed AS INT)"
        " FROM draft_clocks JOIN entrants USING (competition)"
        " WHERE competition = ?1 AND entrant = number"
        " AND number BETWEEN 0 AND (SELECT count(*) - 1 FROM entrants WHERE competition = ?1)"
    )
    return {seat: Clock(*rest) for seat, *rest in db.execute(query, [number])}


def write(db: sqlite3.Connection, number: int, clocks: dict[Seat, Clock]) -> None:
    rows = ((number, seat, *astuple(clock)) for seat, clock in clocks.items())
    db.executemany("REPLACE INTO draft_clocks VALUES (?, ?, ?, ?, ?)", rows)


def put_off(db: sqlite3.Connection, until: float) -> None:
    db.execute("UPDATE draft_clocks SET due = ?1 WHERE due < ?1", [until])
