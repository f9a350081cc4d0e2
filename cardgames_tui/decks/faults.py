"""Pydantic's errors as sentences that name the card and the fix."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.text import listed, printable, quoted

_WORDING = {
    "missing": "this is missing",
    "greater_than_equal": "must be at least {ge}, not {given}",
    "less_than_equal": "must be at most {le}, not {given}",
    "too_short": "needs at least {min_length} entries",
    "too_long": "may have at most {max_length} entries",
    "string_too_long": "may be at most {max_length} characters long",
    "string_type": "must be text in quotes, not {given}",
    "int_type": "must be a whole number, not {given}",
    "int_parsing": "must be a whole number, not {given}",
    "int_from_float": "must be a whole number, not {given}",
    "bool_type": "must be true or false, not {given}",
    "bool_parsing": "must be true or false, not {given}",
    "tuple_type": "must be a list in [ ]",
    "list_type": "must be a list in [ ]",
    "dict_type": "must be an object in {{ }}",
    "model_type": "must be an object in {{ }}",
}


def explain(error: ValidationError, model: type[Deck], data: Any) -> list[str]:
    details = error.errors(include_url=False)
    faulty_parents = {fault["loc"][:at] for fault in details for at in range(len(fault["loc"]))}
    keys = _keys_of(model) if any(fault["type"] == "extra_forbidden" for fault in details) else []
    lines = []
    for fault in details:
        # Pydantic drops a bad item and then calls its list too short.
        if fault["type"] == "too_short" and fault["loc"] in faulty_parents:
            continue
        place = _place(fault["loc"], data)
        problems = _problem(fault, keys).splitlines()
        lines += [printable(f"{place}: {problem}" if place else problem) for problem in problems]
    return lines


def _problem(fault: ErrorDetails, keys: Sequence[str]) -> str:
    kind, context = fault["type"], fault.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])
    if kind == "extra_forbidden":
        return f"unknown key; {_suggestion(fault['loc'][-1], keys) or 'remove it'}"
    if kind in ("literal_error", "enum"):
        what = next((part for part in reversed(fault["loc"]) if isinstance(part, str)), "value")
        return _unknown_word(what, fault["input"], context["expected"])
    if kind == "union_tag_invalid":
        what = context["discriminator"].strip("'")
        return _unknown_word(what, context["tag"], context["expected_tags"])
    if kind in _WORDING:
        return _WORDING[kind].format(given=quoted(fault["input"]), **context)
    return fault["msg"]


def _unknown_word(what: str, given: object, expected: str) -> str:
    words = re.findall("'([^']*)'", expected) or [expected]
    fix = _suggestion(given, words) or f"choose {listed(words, 'or')}"
    return f"unknown {what} {quoted(given)}; {fix}"


def _suggestion(given: object, words: Iterable[str]) -> str:
    close = get_close_matches(str(given)[:40].strip().lower(), list(words), n=1)
    return f"did you mean '{close[0]}'?" if close and close[0] != given else ""


def _keys_of(model: type[Deck]) -> list[str]:
    schema = model.model_json_schema()
    objects = [schema, *schema.get("$defs", {}).values()]
    return [key for part in objects for key in part.get("properties", ())]


def _place(location: Sequence[int | str], data: Any) -> str:
    """The way to a value, with each card called by its name: "regions › Ta-Metru › offense"."""
    parts = []
    for at, step in enumerate(location):
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
            name = data.get("name") if isinstance(data, dict) else None
            parts.append(name[:40] if isinstance(name, str) and name else f"entry {step + 1}")
        elif isinstance(data, dict) and step in data:
            data = data[step]
            parts.append(str(step)[:40])
        elif at == len(location) - 1:
            parts.append(str(step))
    return " › ".join(parts)
