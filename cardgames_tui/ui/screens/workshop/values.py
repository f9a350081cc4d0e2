"""A deck's values as a person reads and types them."""

import re
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from cardgames_tui.decks.shapes import Shape
from cardgames_tui.engine.codec import decode

_IN_FULL = {"every": "every combination"}
"""Keys that say too little without the file around them."""


def spoken(word: object) -> str:
    if isinstance(word, bool):
        return "yes" if word else "no"
    return "none" if word is None else _IN_FULL.get(str(word), str(word).replace("_", " "))


def singular(key: str) -> str:
    return spoken(key[:-3] + "y" if key.endswith("ies") else key.removesuffix("s"))


def as_text(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else str(value)


def from_text(text: str, shape: Shape) -> Any:
    """What cannot be read is passed on as it is, for the model to say what is wrong with it."""
    text = text.strip()
    if shape.kind == "list":
        return [from_text(word, shape.item) for word in re.findall(r"[^\s,;]+", text)]
    if shape.kind == "number":
        with suppress(ValidationError):
            return decode(int, text)
    return text if text or shape.required else None
