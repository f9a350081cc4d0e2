"""Dataclasses and Values to JSON and back, checked on the way in."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec import to_builtins
from pydantic import TypeAdapter

from cardgames_tui.engine.tagged import Tagged

Value = TypeVar("Value")
TaggedT = TypeVar("TaggedT", bound=Tagged)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def encode(value: object) -> Any:
    kind: Any = type(value)
    # The fallback is for a Value in a bare list or tuple, whose type does not name it.
    return _adapter(kind).dump_python(value, mode="json", fallback=to_builtins)


def decode(kind: type[Value], data: object) -> Value:
    """Raises ValueError if the data does not fit."""
    hashable: Any = kind
    value: Value = _adapter(hashable).validate_python(data)
    return value


def encode_tagged(value: Tagged) -> dict[str, Any]:
    return {"type": value.type, **encode(value)}


def decode_tagged(kinds: Iterable[type[TaggedT]], data: Mapping[str, Any]) -> TaggedT:
    for kind in kinds:
        if kind.type == data.get("type"):
            return decode(kind, data)
    raise ValueError(f"unknown type {data.get('type')!r}")
