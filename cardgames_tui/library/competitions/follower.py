"""Counts a finished match for its competition."""

import sqlite3
from contextlib import suppress

from cardgames_tui.competition import words
from cardgames_tui.competition.progress import Progress
from cardgames_tui.library.competitions import rows
from cardgames_tui.link.competition import played_for
from cardgames_tui.store.database import StoreError
from cardgames_tui.table.live_match import LiveMatch


def record(db: sqlite3.Connection, number: int, match: LiveMatch) -> None:
    assert match.referee.outcome is not None
    winner = next(iter(match.referee.outcome.winners), None)
    # The game is still saved if its competition has been deleted.
    with suppress(StoreError):
        count(db, *played_for(match.occasion), winner, number)


def count(
    db: sqlite3.Connection, competition: int, key: str, seat: int | None, match: int | None = None
) -> None:
    """A win for that seat, or a draw. A fixture that is no longer due counts for nothing."""
    before = rows.read(db, competition)
    for fixture in Progress(before).due:
        if fixture.key == key:
            rows.add_results(db, before, [fixture.result(seat, match)])


def note(db: sqlite3.Connection, number: int, match: LiveMatch) -> str:
    competition, key = played_for(match.occasion)
    with suppress(StoreError):
        progress = Progress(rows.read(db, competition))
        if pairing := progress.pairing_of(key):
            return words.note(progress, pairing, after=match.referee.outcome is not None)
    return ""
