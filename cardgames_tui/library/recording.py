"""A recording is what may be told of a match, as JSON. Every replay is built from one."""

import json
from typing import Any

from cardgames_tui.link.replay import PUBLIC, UNREADABLE
from cardgames_tui.store.database import StoreError
from cardgames_tui.store.saves import Record, damaged
from cardgames_tui.table.snapshot import SAVE_FORMAT, NewerFormat


def recording_of(match: int, record: Record) -> dict[str, Any]:
    """It never holds the position. The seed and the seats' own frames wait for the game's end."""
    try:
        return _recording(record)
    except NewerFormat:
        raise StoreError(
            f"Game {match} is from a newer cardgames-tui; upgrade to see it."
        ) from None
    except UNREADABLE as error:
        raise damaged(match) from error


def _recording(record: Record) -> dict[str, Any]:
    setup, steps = json.loads(record.setup), [json.loads(step) for step in record.steps]
    if setup["format"] > SAVE_FORMAT:
        raise NewerFormat
    if record.outcome is None:
        result = None
        steps = [{PUBLIC: step[PUBLIC]} for step in steps if PUBLIC in step]
    else:
        outcome, chart = json.loads(record.outcome), json.loads(record.chart)
        result = {"outcome": outcome, "chart": chart, "seed": setup["seed"]}
    shared = {key: setup[key] for key in ("game", "decks", "rules", "run")}
    return {**shared, "players": json.loads(record.players), "result": result, "steps": steps}
