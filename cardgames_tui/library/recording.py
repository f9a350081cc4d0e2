"""A recording is what may be told of a match, as JSON. Every replay is built from one."""

import json
from dataclasses import dataclass
from typing import Any

from cardgames_tui.engine.codec import decode
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.patch import patched
from cardgames_tui.engine.run import Run
from cardgames_tui.engine.seats import Eyes
from cardgames_tui.engine.text import printable
from cardgames_tui.games import find_game
from cardgames_tui.link.messages import Ending
from cardgames_tui.link.plan import Player, named
from cardgames_tui.link.replay import Replay, StoredFrame
from cardgames_tui.store.saves import Record
from cardgames_tui.table.snapshot import SAVE_FORMAT, NewerFormat

PUBLIC = "public"
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
"""What JSON of the wrong shape can raise."""


@dataclass(frozen=True, slots=True)
class _Result:
    outcome: Outcome
    chart: tuple[tuple[int, ...], ...]
    seed: int


@dataclass(frozen=True, slots=True)
class _Recording:
    game: str
    players: tuple[Player, ...]
    decks: list[Any]
    rules: dict[str, Any]
    run: Run
    result: _Result | None
    steps: list[Any]


def recording_of(record: Record) -> dict[str, Any]:
    """It never holds the position. The seed and the seats' own frames wait for the game's end."""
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


def replay_of(recording: object) -> Replay:
    """Raises one of UNREADABLE if it is damaged."""
    found = decode(_Recording, recording)
    info, players = find_game(found.game), named(found.players)
    game, seats = info.load(), range(len(players))
    decks = tuple(game.deck.model_validate(deck) for deck in found.decks)
    if len(players) not in info.players or len(decks) != (len(seats) if game.deck_per_seat else 1):
        raise ValueError("the players do not fit the game")
    names = tuple(player.name for player in players)
    setup = Setup(names, decks, game.house_rules.model_validate(found.rules), found.run)
    ending = _ending(found.result, found.run, seats) if found.result else None
    audiences: tuple[Eyes, ...] = (*seats, None) if ending else (None,)
    tracks = {eyes: _track(found.steps, eyes) for eyes in audiences}
    replay = Replay(info, setup, players, ending, tracks)
    for track in tracks.values():
        replay.frame(track[0]), replay.frame(track[-1])
    return replay


def _ending(result: _Result, run: Run, seats: range) -> Ending:
    outcome = result.outcome
    sizes = {len(outcome.placings), *map(len, result.chart)}
    if not result.chart or sizes != {len(seats)} or not set(outcome.winners) <= set(seats):
        raise ValueError("the result does not fit the players")
    return Ending(outcome, result.chart, result.seed, run.after(outcome).wins(len(seats)))


def _track(steps: list[Any], eyes: Eyes) -> list[StoredFrame]:
    key, view, track = PUBLIC if eyes is None else str(eyes), None, []
    for number, step in enumerate(steps):
        if frame := step.get(key):
            view = patched(view, frame["patch"])
            point = int(step["point"]) if "point" in step else None
            text = printable(frame["text"])
            track.append(StoredFrame(number, point, text, dict(frame["event"]), view))
    return track
