"""Counts a finished game against a rival for the ladder."""

import sqlite3

from cardgames_tui.decks.fairness import is_custom
from cardgames_tui.library.rivals.ladders import LOST, WON
from cardgames_tui.roster.rivals import ladder
from cardgames_tui.store.settings import HOME
from cardgames_tui.table.live_match import LiveMatch


def _duel(match: LiveMatch) -> tuple[int, int] | None:
    """The person's seat and the rival's rung, if the game counts for the ladder."""
    setup, bots = match.referee.setup, [player.bot for player in match.players]
    if len(bots) != 2 or None not in bots:
        return None
    seat, keys = bots.index(None), [rival.key for rival in ladder(match.referee.info.id)]
    if bots[1 - seat] not in keys or setup.rules != type(setup.rules)():
        return None
    return None if any(map(is_custom, setup.decks)) else (seat, keys.index(str(bots[1 - seat])))


def _account(db: sqlite3.Connection, number: int, seat: int) -> str | None:
    """Everybody at home climbs one ladder."""
    query = "SELECT account FROM seats WHERE match = ? AND seat = ?"
    account: str | None = db.execute(query, (number, seat)).fetchone()[0]
    return HOME if account and account.startswith("name:") else account


def record(db: sqlite3.Connection, number: int, match: LiveMatch) -> None:
    duel, outcome = _duel(match), match.referee.outcome
    if duel and outcome and outcome.winners and (account := _account(db, number, duel[0])):
        key = ladder(match.referee.info.id)[duel[1]].key
        db.execute(
            "INSERT INTO progress VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET score = score + 1",
            (account, WON if duel[0] in outcome.winners else LOST, key),
        )


def note(db: sqlite3.Connection, number: int, match: LiveMatch) -> str:
    outcome, info = match.referee.outcome, match.referee.info
    if not (outcome and (duel := _duel(match)) and duel[0] in outcome.winners):
        return ""
    beaten, *above = ladder(info.id)[duel[1] :]
    query = "SELECT score FROM progress WHERE account = ? AND topic = ? AND item = ?"
    wins = db.execute(query, (_account(db, number, duel[0]), WON, beaten.key)).fetchone()
    if not wins or wins[0] != 1:
        return ""
    if not above:
        return f"That was the last of the rivals in {info.title}. You have beaten them all!"
    return f"A new rival will play you: {above[0].persona.name}, {above[0].persona.title}."
