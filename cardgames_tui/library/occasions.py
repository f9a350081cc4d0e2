"""What follows from a stored match: a competition's result, a campaign's step, a rating."""

import sqlite3
from typing import Protocol

from cardgames_tui.library.ratings import stakes
from cardgames_tui.table.live_match import LiveMatch


class Follower(Protocol):
    """Usually a module. Both functions run inside a save's transaction, so they use only `db`."""

    def record(self, db: sqlite3.Connection, number: int, match: LiveMatch) -> None:
        """Called once for a match, as its end is stored. Its `seats` rows have their places."""

    def note(self, db: sqlite3.Connection, number: int, match: LiveMatch) -> str:
        """A few public words, or none. Asked when a table first saves, and after `record`."""


def followers(match: LiveMatch) -> list[Follower]:
    """That of its occasion's kind, and then those of every match. Each is imported late."""
    found: list[Follower] = []
    if match.occasion and match.occasion.kind == "competition":
        from cardgames_tui.library.competitions import follower as competitions

        found.append(competitions)
    if match.occasion and match.occasion.kind == "campaign":
        from cardgames_tui.library.campaign import follower as campaign

        found.append(campaign)
    if any(player.bot for player in match.players):
        from cardgames_tui.library.rivals import follower as rivals

        found.append(rivals)
    return [*found, stakes]
