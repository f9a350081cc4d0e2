"""docs/reference/observations.md, made from each game's `observation.py` and its moves."""

import ast
import inspect
from itertools import pairwise
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from typing_extensions import is_typeddict

from cardgames_tui.engine.observation import Observation
from cardgames_tui.engine.value import Value
from cardgames_tui.games import GAMES

HEAD = """# Observations and moves

What `match.observe(seat)` and `turn.observation` hold in each game, and the fields of its moves;
see [the API](api.md). An observation is made of dicts, lists, strings, numbers, booleans and `None`
(null), and is the caller's to change. A move's `type` and fields are its attributes, and the keys
of `as_dict()`. So are those of a *Ref* within it, as in `move.unit.id`.

Later releases may add keys, moves and words, and keep these. Anything else would raise `format`.
This page is made from the types; renew it with `make test ARGS=--snapshot-update`.

## Every game
"""


def observation_type(game):
    """None for a game that makes no promise."""
    kind = get_type_hints(GAMES[game].load().observer.observe)["return"]
    return kind if is_typeddict(kind) else None


def move_fields(move):
    hints = get_type_hints(move)
    return {name: hints[name] for name in move.__struct_fields__}


def observation_promises(game):
    """A line for each key and each field, for a release to hold later ones to."""
    for part in _parts(observation_type(game)):
        yield from (f"{game} observation {part.__name__}.{key}" for key in get_type_hints(part))
    for move in GAMES[game].load().observer.moves:
        yield from (f"{game} move {move.type}.{key}" for key in ("type", *move_fields(move)))


def _written(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " or ".join(
            f'`"{word}"`' if isinstance(word, str) else f"`{word}`" for word in parts
        )
    if origin in (Union, UnionType):
        return " or ".join(map(_written, parts))
    if origin in (list, dict):
        inner = _written(parts[-1])
        return f"{origin.__name__} of {f'({inner})' if ' or ' in inner else inner}"
    if is_typeddict(hint) or issubclass(hint, Value):
        return f"*{hint.__name__}*"
    return "null" if hint is NoneType else hint.__name__


def _meanings(kind):
    """Of the keys that the class itself declares, each from the docstring that follows it."""
    body = ast.parse(inspect.getsource(kind)).body[0].body
    return {
        key.target.id: text.value.value
        for key, text in pairwise([*body, None])
        if isinstance(key, ast.AnnAssign)
    }


def _parts(hint):
    """The dicts within it, each before its own."""
    if is_typeddict(hint):
        yield hint
    for part in get_type_hints(hint).values() if is_typeddict(hint) else get_args(hint):
        yield from _parts(part)


def _table(kind):
    if about := ast.get_docstring(ast.parse(inspect.getsource(kind)).body[0]):
        yield f"{about}\n"
    yield "| Key | Type | Meaning |\n|---|---|---|"
    hints = get_type_hints(kind)
    for key, meaning in _meanings(kind).items():
        yield f"| `{key}` | {_written(hints[key])} | {meaning} |"
    yield ""


def _section(game):
    whole, *parts = dict.fromkeys(_parts(observation_type(game)))
    yield f"## {game}\n\nThe type is `cardgames_tui.{whole.__name__}`."
    yield from _table(whole)
    for part in parts:
        yield f"### *{part.__name__}*\n"
        yield from _table(part)
    yield "### Moves\n\n| `type` | Fields | Meaning |\n|---|---|---|"
    for move, meaning in GAMES[game].load().observer.moves.items():
        own = (f"`{name}`: {_written(hint)}" for name, hint in move_fields(move).items())
        yield f"| `{move.type}` | {'; '.join(own)} | {meaning} |"
    yield ""


def observations_page():
    sections = (line for game in GAMES if observation_type(game) for line in _section(game))
    return "\n".join([HEAD, *_table(Observation), *sections])
