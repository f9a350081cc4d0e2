"""A match as JSON, with its own copy of the cards, so that it outlives changes to any deck."""

import json
from typing import Any

from msgspec import to_builtins

from cardgames_tui.engine.codec import decode, decode_tagged, encode, encode_tagged
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.errors import NewerFormat
from cardgames_tui.engine.run import Run
from cardgames_tui.engine.start import Start
from cardgames_tui.engine.value import Value
from cardgames_tui.games import find_game
from cardgames_tui.table.decisions import Decision
from cardgames_tui.table.referee import Referee
from cardgames_tui.table.setup import deck_data

SAVE_FORMAT = 1


class _Fixed(Value):
    game: str
    names: tuple[str, ...]
    decks: list[Any]
    rules: dict[str, Any]
    seed: int
    run: Run = Run()
    edition: int = 1
    starts: tuple[Start, ...] = ()


class _Changing(Value):
    state: Any
    luck_used: int
    decisions: list[int]
    """How many each seat has made."""
    edition: int = 1
    """Later than the set-up's, once an old game has gone on."""


def dump_setup(referee: Referee) -> str:
    """The part that never changes, written once."""
    setup = referee.setup
    decks = [deck_data(deck) for deck in setup.decks]
    rules = setup.rules.model_dump(mode="json")
    seed, edition = referee.stream.seed, referee.game.revisions.edition
    game, names = referee.info.id, setup.names
    return _dump(_Fixed(game, names, decks, rules, seed, setup.run, edition, setup.starts))


def dump_position(referee: Referee) -> str:
    edition = referee.game.revisions.edition
    return _dump(_Changing(referee.state, referee.stream.counter, referee.moves_made, edition))


def load_referee(setup: str, position: str) -> Referee:
    """Raises ValueError if either part is damaged."""
    fixed, changing = decode(_Fixed, _load(setup)), decode(_Changing, _load(position))
    info = find_game(fixed.game)
    game = info.load()
    decks, rules = game.stored_setup(fixed.edition, fixed.decks, fixed.rules, len(fixed.names))
    referee = Referee(info, Setup(fixed.names, decks, rules, fixed.run, fixed.starts), fixed.seed)
    referee.stream.counter = changing.luck_used
    referee.moves_made = changing.decisions
    state = game.revisions.since(changing.edition).update("state", changing.state)
    referee.restore(decode(game.state, state))
    return referee


def news_of_rules(referee: Referee, position: str) -> str:
    """How the rules differ from those under which this position was saved, if they do."""
    return referee.game.revisions.since(decode(_Changing, _load(position)).edition).news()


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
    """`encode` would first build a schema, which a launch need not wait for."""
    return json.dumps({"format": SAVE_FORMAT, **to_builtins(part)}, separators=(",", ":"))


def _load(text: str) -> Any:
    data = json.loads(text)
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(version, int):
        raise ValueError("it has no format number")
    if version > SAVE_FORMAT:
        raise NewerFormat
    return data
