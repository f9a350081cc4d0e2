"""A match as JSON, with its own copy of the cards, so that it outlives changes to any deck."""

import json
from dataclasses import dataclass, field
from typing import Any

from cardgames_tui.engine.codec import decode, encode
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.run import Run
from cardgames_tui.games import find_game
from cardgames_tui.table.referee import Referee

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


def dump_setup(referee: Referee) -> str:
    """The part that never changes, written once."""
    setup = referee.setup
    decks = [deck.model_dump(mode="json", by_alias=True) for deck in setup.decks]
    rules = setup.rules.model_dump(mode="json")
    return _dump(_Fixed(referee.info.id, setup.names, decks, rules, referee.stream.seed, setup.run))


def dump_position(referee: Referee) -> str:
    return _dump(_Changing(encode(referee.state), referee.stream.counter, referee.decisions))


def load_referee(setup: str, position: str) -> Referee:
    """Raises ValueError if either part is damaged."""
    fixed, changing = decode(_Fixed, _load(setup)), decode(_Changing, _load(position))
    info = find_game(fixed.game)
    game = info.load()
    decks = tuple(game.deck.model_validate(deck) for deck in fixed.decks)
    rules = game.house_rules.model_validate(fixed.rules)
    referee = Referee(info, Setup(fixed.names, decks, rules, fixed.run), fixed.seed)
    referee.stream.counter = changing.luck_used
    referee.decisions = changing.decisions
    referee.restore(decode(game.state, changing.state))
    return referee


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
