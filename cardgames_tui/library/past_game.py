"""A stored match as a line of the history."""

import json

from cardgames_tui.engine.text import listed, printable
from cardgames_tui.library.played_for import labelled
from cardgames_tui.link.history import PastGame
from cardgames_tui.store import history

LAST_DATE = 2**32


def past_game(row: history.Row) -> PastGame:
    """A damaged row is still listed, so that it can be deleted."""
    played = row.updated if isinstance(row.updated, float) and 0 < row.updated < LAST_DATE else 0.0
    game, summary = printable(row.game), labelled(printable(row.summary), row.played_for)
    return PastGame(row.id, game, played, summary, _result(row), row.outcome is not None)


def _result(row: history.Row) -> str:
    if row.outcome is None:
        return "unfinished"
    try:
        players = json.loads(row.players)
        winners = [players[seat]["name"] for seat in json.loads(row.outcome)["winners"]]
    except (ValueError, LookupError, TypeError):
        return "damaged"
    return printable(f"{listed(winners)} won") if winners else "a draw"
