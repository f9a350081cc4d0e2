"""Moves a run on when its fight ends."""

from contextlib import suppress
from sqlite3 import Connection

from cardgames_tui.campaign import steps
from cardgames_tui.campaign.fights import result_of
from cardgames_tui.campaign.view import standing
from cardgames_tui.engine.errors import if_unreadable
from cardgames_tui.library.campaign.snapshots import Unreadable, load, occasion_of, save
from cardgames_tui.link.campaign import TITLE, run_of
from cardgames_tui.table.live_match import LiveMatch


def record(db: Connection, number: int, match: LiveMatch) -> None:
    assert match.occasion is not None
    # A run that is gone or damaged must not keep the match from being saved.
    with suppress(Unreadable), if_unreadable(Unreadable()):
        book, run = load(db, own := run_of(match.occasion))
        if run.must_fight and occasion_of(own, run) == match.occasion:
            save(db, own, book, steps.after_fight(book, run, *result_of(match.referee)))


def note(db: Connection, number: int, match: LiveMatch) -> str:
    assert match.occasion is not None
    with suppress(Unreadable), if_unreadable(Unreadable()):
        book, run = load(db, run_of(match.occasion))
        if match.referee.outcome is not None:
            return f"{TITLE}: {standing(book, run)}"
        twists = (book.opponents[at].twist.name for at in run.place.holds if run.must_fight)
        return " · ".join([f"{TITLE}, fight {run.wins + 1}", *twists])
    return ""
