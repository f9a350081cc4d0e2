"""A match as JSON, with its own copy of the cards, so that it outlives changes to any deck."""

import json
from dataclasses import dataclass, field
from typing import Any

from cardgames_tui.engine.codec import decode, decode_tagged, encode, encode_tagged
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.run import Run
from cardgames_tui.games import find_game
from cardgames_tui.table.decisions import Decision
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import deck_data

SAVE_FORMAT = 1


class NewerFormat(ValueError):
    """Saved by a later release."""


@dataclass(frozen=True, slots=True)
class _Fixed:
    game: str
    names: tuple[str, ...]
    decks: list[Any]
    rules: dict[str, Any]
    seed: int
    run: Run = field(default_factory=Run)


@dataclass(frozen=True, slots=True)
class _Changing:
    state: Any
    luck_used: int
    decisions: list[int]
    """How many each seat has made."""


def dump_setup(referee: Referee) -> str:
    """The part that never changes, written once."""
    setup = referee.setup
    decks = [deck_data(deck) for deck in setup.decks]
    rules = setup.rules.model_dump(mode="json")
    return _dump(_Fixed(referee.info.id, setup.names, decks, rules, referee.stream.seed, setup.run))


def dump_position(referee: Referee) -> str:
    return _dump(_Changing(encode(referee.state), referee.stream.counter, referee.moves_made))


def load_referee(setup: str, position: str) -> Referee:
    """Raises ValueError if either part is damaged."""
    fixed, changing = decode(_Fixed, _load(setup)), decode(_Changing, _load(position))
    info = find_game(fixed.game)
    game = info.load()
    decks = tuple(game.deck.model_validate(deck) for deck in fixed.decks)
    rules = game.house_rules.model_validate(fixed.rules)
    referee = Referee(info, Setup(fixed.names, decks, rules, fixed.run), fixed.seed)
    referee.stream.counter = changing.luck_used
    referee.moves_made = changing.decisions
    referee.restore(decode(game.state, changing.state))
    return referee


def dump_decision(decision: Decision) -> dict[str, Any]:
    """Its fields as JSON values, without those that are None."""
    move, press = decision.move, decision.press
    data = decision._asdict() | {
        "move": move and encode_tagged(move),
        "press": press and encode(press),
    }
    return {name: value for name, value in data.items() if value is not None}


def load_decision(referee: Referee, data: dict[str, Any]) -> Decision:
    """Raises ValueError if it is damaged."""
    move = data.get("move") and decode_tagged(referee.game.moves, data["move"])
    return decode(Decision, {**data, "move": None})._replace(move=move)


def _dump(part: _Fixed | _Changing) -> str:
    return json.dumps({"format": SAVE_FORMAT, **encode(part)}, separators=(",", ":"))


def _load(text: str) -> Any:
    data = json.loads(text)
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(version, int):
        raise ValueError("it has no format number")
    if version > SAVE_FORMAT:
        raise NewerFormat
    return data
