"""Edits that keep a card valid, found by asking its model. So no rule is written twice."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from cardgames_tui.decks.faults import faults_in
from cardgames_tui.decks.outline import Location
from cardgames_tui.decks.shapes import Shape, shape_of
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.text import capitalised

Data = dict[str, Any]
MOST_REPAIRS = 8


def value_at(data: Any, shape: Shape, path: Location) -> Any:
    """With the default for whatever is left out."""
    for step in path:
        shape = shape.at((step,))
        data = data[step] if isinstance(step, int) else (data or {}).get(step, shape.default)
    return data


def with_value(data: Any, shape: Shape, path: Location, value: Any) -> Any:
    """A changed copy. None removes; an index just past the end appends; defaults are left out."""
    if not path:
        return value
    step, part = path[0], shape.at(path[:1])
    if isinstance(step, int):
        items = list(data or ())
        changed = with_value(items[step] if step < len(items) else None, part, path[1:], value)
        items[step : step + 1] = [] if changed is None else [changed]
        return items
    changed = with_value(value_at(data, shape, (step,)), part, path[1:], value)
    fields = {**(data or {}), step: changed}
    if changed is None or (changed == part.default and not part.required):
        del fields[step]
    return fields


def starter(shape: Shape) -> Any:
    """The least that has this shape."""
    match shape.kind:
        case "object":
            return {key: starter(part) for key, part in shape.fields.items() if part.required}
        case "list":
            return [starter(shape.item)] * shape.least
        case "word":
            return shape.words[0]
        case "number":
            return min(max(1, shape.least), shape.most)
        case _:
            return "New card"


def values_of(shape: Shape) -> list[Any]:
    """Of a word or a number, whether or not they suit the rest of the card."""
    values = shape.words if shape.kind == "word" else range(shape.least, shape.most + 1)
    return [None] * (not shape.required and shape.default is None) + list(values)


def _is_within(path: Location, places: Iterable[Location]) -> bool:
    """A fault of one entry is mended in that entry."""
    return any(path[: len(place)] == place for place in places)


class Editor:
    """Edits data for one model. A deck may be illegal as a whole while it is being built."""

    def __init__(self, model: type[BaseModel], starters: Mapping[str, Data] | None = None) -> None:
        self._starters = starters or {}
        self.model, self.shape = model, shape_of(model)
        self._depths = range(8, 0 if issubclass(model, Deck) else -1, -1)

    def is_valid(self, data: Data) -> bool:
        return not any(self._faults(data))

    def new_entry(self, path: Location) -> Data:
        """For the list at this path."""
        return dict(self._starters.get(str(path[-1])) or starter(self.shape.at(path).item))

    def change(self, data: Data, path: Location, value: Any) -> Data | None:
        """The data with this value, or None if it cannot have it.

        A word or a new entry may bring the later fields into line, never the earlier ones: so a
        card's kind decides its abilities, and a verb decides its target.
        """
        changed: Data = with_value(data, self.shape, path, value)
        if self.shape.at(path).kind in ("word", "object"):
            return self.mended(changed, path)
        return changed if self.is_valid(changed) else None

    def objection(self, data: Data, path: Location, value: Any) -> str:
        """Why `change` would refuse that, or nothing."""
        if self.change(data, path, value) is None:
            try:
                self.model.model_validate(with_value(data, self.shape, path, value))
            except ValidationError as error:
                problem = next(faults_in(error, self.model)).problem
                return f"{capitalised(problem)}."
        return ""

    def mended(self, data: Data, after: Location = ()) -> Data | None:
        faults, barrier = self._faults(data), self._order(after)
        for _ in range(MOST_REPAIRS):
            if not any(faults):
                return data
            best = faults, data
            faulty = {fault["loc"][:2] for fault in self._errors(data)}
            for path, value in self._repairs(data, self.shape, ()):
                if _is_within(path, faulty) and self._order(path) > barrier:
                    attempt = with_value(data, self.shape, path, value)
                    if (left := self._faults(attempt)) < best[0]:
                        best = left, attempt
                    if not any(left):
                        break
            if best[0] == faults:
                return None
            faults, data = best
        return None

    def _faults(self, data: Data) -> tuple[int, ...]:
        """How many there are at each depth, deepest first, since a deep one hides the others."""
        # An empty list is a fault of the whole: something has yet to be added.
        depths = [
            0
            if fault["type"] == "too_short" and self._is_entry_list(fault["loc"])
            else len(fault["loc"])
            for fault in self._errors(data)
            for _ in fault["msg"].splitlines()
        ]
        return tuple(map(depths.count, self._depths))

    def _errors(self, data: Data) -> list[ErrorDetails]:
        try:
            self.model.model_validate(data)
        except ValidationError as error:
            return error.errors(include_url=False, include_context=False, include_input=False)
        return []

    def _is_entry_list(self, path: Location) -> bool:
        return len(path) == 1 and self.shape.at(path).holds_objects

    def _order(self, path: Location) -> tuple[int, ...]:
        places, shape = [], self.shape
        for step in path:
            places.append(step if isinstance(step, int) else [*shape.fields, step].index(step))
            shape = shape.at((step,))
        return tuple(places)

    def _repairs(self, value: Any, shape: Shape, path: Location) -> Iterator[tuple[Location, Any]]:
        """Single changes, the gentlest first."""
        if shape.kind == "object":
            for key, part in shape.fields.items():
                yield from self._repairs((value or {}).get(key, part.default), part, (*path, key))
        elif shape.kind == "list":
            for at, item in enumerate(value if shape.holds_objects else ()):
                yield from self._repairs(item, shape.item, (*path, at))
            yield from (((*path, at), None) for at in range(len(value)))
            if shape.holds_objects and not value:
                yield (*path, 0), self.new_entry(path)
        elif shape.kind in ("word", "number"):
            options = values_of(shape) if shape.kind == "word" else [shape.default, starter(shape)]
            yield from ((path, option) for option in options if option != value)
