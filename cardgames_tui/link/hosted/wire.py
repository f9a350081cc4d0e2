"""Messages as lines of JSON. Neither end trusts the other: a line can only ever become data.

A line is `{"type": …, "game": …, "body": …}`. Pydantic does the work, by the messages' type hints.
The few hints that stand for a game's own types (Move, Event, Setup, and Any for its view) are
filled in here from the game that the line names.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import make_dataclass
from functools import cache, partial, reduce
from operator import or_
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import AfterValidator, PlainSerializer, PlainValidator, TypeAdapter
from pydantic_core import from_json, to_json

from cardgames_tui.engine.codec import decode, decode_tagged, encode_tagged
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.events import COMMON_EVENTS, Event
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import PUBLIC, Eyes, eyes_key
from cardgames_tui.engine.value import Value
from cardgames_tui.games import find_game
from cardgames_tui.link.hosted.calls import CALLS, types_of
from cardgames_tui.link.hosted.lobby import LobbyEvent, LobbyRequest, Reply
from cardgames_tui.link.messages import Message, Request

FROM_HUB = {kind.__name__: kind for kind in (*get_args(LobbyEvent), *get_args(Message), Reply)}
TO_HUB = {kind.__name__: kind for kind in (*get_args(LobbyRequest), *get_args(Request))}
_AT_A_TABLE = frozenset((*get_args(Message), *get_args(Request)))


class WireError(ValueError):
    """A line that is no message."""


def pack(message: object, game: str | None = None) -> bytes:
    kind: Any = type(message)
    body = _adapter(kind, game).dump_python(message, mode="json", by_alias=True)
    return to_json({"type": kind.__name__, "game": game, "body": body}) + b"\n"


def unpack(line: bytes, kinds: Mapping[str, Any]) -> Any:
    """One of `kinds`, which is FROM_HUB or TO_HUB."""
    try:
        data = from_json(line, allow_inf_nan=False, cache_strings=False)
        kind = kinds[data["type"]]
        game = find_game(data["game"]).id if kind in _AT_A_TABLE else None
        return _adapter(kind, game).validate_python(data["body"])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise WireError(f"not a message ({type(error).__name__})") from error


def prepare(game: str) -> None:
    """Build every converter now, so that no player waits for one."""
    for kind in (*FROM_HUB.values(), *TO_HUB.values()):
        _adapter(kind, game if kind in _AT_A_TABLE else None)
    for kind in (kind for method in CALLS for kind in types_of(method)):
        with suppress(ValueError):
            decode(kind, None)
    rules = find_game(game).load()
    for kind in (*rules.moves, *rules.events, *COMMON_EVENTS):
        with suppress(ValueError):
            decode(kind, None)


@cache
def _adapter(kind: Any, game: str | None) -> TypeAdapter[Any]:
    return TypeAdapter(kind if game is None else _filled(kind, game))


@cache
def _filled(hint: Any, game_id: str) -> Any:
    """The hint, with this game's types in place of the general ones."""
    game, origin = find_game(game_id).load(), get_origin(hint)
    if hint is Any:
        return game.view
    if hint is Move or hint is Event:
        kinds = game.moves if hint is Move else (*game.events, *COMMON_EVENTS)
        read = PlainValidator(partial(decode_tagged, kinds))
        return Annotated[Any, read, PlainSerializer(encode_tagged)]
    if origin is Setup:
        decks: Any = tuple.__class_getitem__((game.deck, ...))
        return _twin(Setup, get_type_hints(Setup) | {"decks": decks, "rules": game.house_rules})
    if isinstance(hint, type) and issubclass(hint, Value):
        hints = get_type_hints(hint)
        filled = {name: _filled(one, game_id) for name, one in hints.items()}
        return hint if filled == hints else _twin(hint, filled)
    parts = tuple(_filled(part, game_id) for part in get_args(hint))
    if origin is Mapping and parts[0] == Eyes:
        return dict.__class_getitem__((_EYES_AS_KEY, parts[1]))
    if parts == get_args(hint):
        return hint
    return reduce(or_, parts) if origin in (Union, UnionType) else origin[parts]


def _twin(kind: Any, hints: Mapping[str, Any]) -> Any:
    """A dataclass like `kind` with other hints, which stands in for it on the wire."""
    twin = make_dataclass(kind.__name__, hints.items())

    def to_twin(value: Any) -> Any:
        return twin(*(getattr(value, name) for name in hints))

    read = AfterValidator(lambda value: kind(**vars(value)))
    return Annotated[twin, read, PlainSerializer(to_twin, return_type=twin)]


_EYES_AS_KEY = Annotated[
    Any,
    PlainValidator(lambda key: None if key == PUBLIC else int(key)),
    PlainSerializer(eyes_key),
]
