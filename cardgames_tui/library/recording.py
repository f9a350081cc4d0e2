"""A recording is what may be told of a match, as JSON. Every replay is built from one."""

import json
from contextlib import suppress
from typing import Any

from cardgames_tui.engine.errors import NewerFormat
from cardgames_tui.engine.seats import PUBLIC
from cardgames_tui.store.saves import Record
from cardgames_tui.table.snapshot import SAVE_FORMAT


def recording_of(record: Record) -> dict[str, Any]:
    """It never holds the position. The seed, decisions and seats' own frames wait for the end."""
    setup, steps = json.loads(record.setup), [json.loads(step) for step in record.steps]
    if setup["format"] > SAVE_FORMAT:
        raise NewerFormat
    if record.outcome is None:
        result = None
        steps = [_only(step, PUBLIC, "edition") for step in steps if PUBLIC in step]
    else:
        outcome, chart = json.loads(record.outcome), json.loads(record.chart)
        result = {"outcome": outcome, "chart": chart, "seed": setup["seed"]}
    shared = _only(setup, "game", "decks", "rules", "run", "edition")
    if setup.get("starts"):
        shared["starts"] = setup["starts"]
    if result and record.decisions:
        # A damaged decision costs the review, and not the replay.
        with suppress(ValueError):
            shared["decisions"] = [json.loads(decision) for decision in record.decisions]
    return {**shared, "players": json.loads(record.players), "result": result, "steps": steps}


def _only(data: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: data[key] for key in keys if key in data}
