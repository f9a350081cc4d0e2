"""Respells keys and keywords as the model has them. It never guesses at a different word."""

import unicodedata
from collections.abc import Iterable
from typing import Any

from cardgames_tui.decks.outline import keyword
from cardgames_tui.decks.shapes import Shape


def as_one_of(given: Any, words: Iterable[Any]) -> Any:
    """The word that differs from the given one only in case and spacing; failing that, itself."""
    if not isinstance(given, str):
        return given
    wanted = keyword(unicodedata.normalize("NFKC", given))
    return next((word for word in words if keyword(str(word)) == wanted), given)


def respelled(data: Any, shape: Shape) -> Any:
    if shape.kind == "word":
        return as_one_of(data, shape.words)
    if shape.kind == "list" and isinstance(data, list):
        return [respelled(item, shape.item) for item in data]
    if shape.kind == "object" and isinstance(data, dict):
        found = {}
        for given, value in data.items():
            key = as_one_of(given, shape.fields)
            part = shape.fields.get(key)
            if part is None:
                found[key] = value
            elif value is not None or part.required:
                found[key] = respelled(value, part)
        return found
    return data
