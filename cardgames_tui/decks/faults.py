"""Pydantic's errors as sentences that name the card and the fix."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from cardgames_tui.decks.outline import Location
from cardgames_tui.decks.shapes import shape_of
from cardgames_tui.engine.text import listed, printable, quoted

_NOT_WHOLE = "must be a whole number, not {given}"
_WORDING = {
    "missing": "this is missing; add it",
    "greater_than_equal": "must be at least {ge}, not {given}",
    "less_than_equal": "must be at most {le}, not {given}",
    "too_short": "needs at least {min_length} entries",
    "too_long": "may have at most {max_length} entries",
    "string_too_long": "may be at most {max_length} characters long",
    "string_type": "must be text in quotes, not {given}",
    "string_unicode": "holds a broken \\u escape; type the character itself",
    "int_type": _NOT_WHOLE,
    "int_parsing": _NOT_WHOLE,
    "int_parsing_size": _NOT_WHOLE,
    "int_from_float": _NOT_WHOLE,
    "finite_number": _NOT_WHOLE,
    "bool_type": "must be true or false, not {given}",
    "bool_parsing": "must be true or false, not {given}",
    "tuple_type": "must be a list in [ ]",
    "list_type": "must be a list in [ ]",
    "dict_type": "must be an object in {{ }}",
    "model_type": "must be an object in {{ }}",
}


@dataclass(frozen=True, slots=True)
class Fault:
    location: Location
    """Empty for a fault of the whole deck, such as its size."""
    problem: str

    def sentence(self, data: Any) -> str:
        place = place_in(data, self.location)
        text = printable(f"{place}: {self.problem}" if place else self.problem)
        return text if text.endswith((".", "?")) else f"{text}."


def faults_in(error: ValidationError, model: type[BaseModel]) -> Iterator[Fault]:
    """Lazily, since a suggestion takes time and only the first few are shown."""
    details = error.errors(include_url=False)
    faulty_parents = {fault["loc"][:at] for fault in details for at in range(len(fault["loc"]))}
    for fault in details:
        # Pydantic drops a bad item and then calls its list too short.
        if fault["type"] != "too_short" or fault["loc"] not in faulty_parents:
            for problem in _problem(fault, model).splitlines():
                yield Fault(fault["loc"], problem)


def repeated_cards(data: dict[str, Any]) -> Iterator[Fault]:
    """A model checks this too, but only once every card is sound."""
    for key, entries in data.items():
        seen = set()
        for at, entry in enumerate(entries if isinstance(entries, list) else ()):
            if name := _name_of(entry).strip().casefold():
                if name in seen:
                    yield Fault((key, at), "this name is already in the list; keep one entry")
                seen.add(name)


def _problem(fault: ErrorDetails, model: type[BaseModel]) -> str:
    kind, context, location = fault["type"], fault.get("ctx", {}), fault["loc"]
    if kind == "value_error":
        return str(context["error"])
    if kind == "extra_forbidden":
        keys = shape_of(model).at(location[:-1]).fields
        fix = _suggestion(location[-1], keys) or f"remove it, or choose {listed(keys, 'or')}"
        return f"unknown key; {fix}"
    if kind == "literal_error":
        what = next((part for part in reversed(location) if isinstance(part, str)), "value")
        return unknown_word(what, fault["input"], re.findall("'([^']*)'", context["expected"]))
    if kind in _WORDING:
        return _WORDING[kind].format(given=_as_written(fault["input"]), **context)
    return fault["msg"]


def unknown_word(what: str, given: object, words: Sequence[str]) -> str:
    fix = _suggestion(given, words) or f"choose {listed(words, 'or')}"
    return f"unknown {what} {_as_written(given)}; {fix}"


def _as_written(value: object) -> str:
    return json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)


def _suggestion(given: object, words: Iterable[str]) -> str:
    close = get_close_matches(str(given)[:40].strip().lower(), list(words), n=1)
    return f"did you mean '{close[0]}'?" if close and close[0] != given else ""


def _name_of(entry: Any) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    return name[:40] if isinstance(name, str) else ""


def place_in(data: Any, location: Location) -> str:
    """The way to a value, with each card called by its name: "regions › Ta-Metru › offense"."""
    parts = []
    for step in location:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else None
            parts.append(_name_of(data) or f"entry {step + 1}")
        elif step != "[key]":
            data = data.get(step) if isinstance(data, dict) else None
            parts.append(step[:40])
    return " › ".join(parts)
