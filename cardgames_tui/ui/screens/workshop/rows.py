"""A model's fields as the rows of a form. A field that can have no other value is left out."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from cardgames_tui.decks.editing import Data, Editor, value_at, values_of, with_value
from cardgames_tui.decks.outline import Location
from cardgames_tui.decks.shapes import Shape
from cardgames_tui.ui.screens.workshop.values import singular, spoken

Kind = Literal["heading", "choice", "text", "flag", "switch", "part", "add", "entry"]
"""A flag is one word of a list; a switch, an optional object; a part, a removable one."""

_FIXED = ("game", "format")


@dataclass(frozen=True, slots=True)
class Row:
    kind: Kind
    label: str
    path: Location
    about: str = ""
    indent: int = 0
    word: Any = None


class Rows:
    """With `folded`, a list of objects has one row for each, to be edited elsewhere."""

    def __init__(self, editor: Editor, data: Data, *, folded: bool) -> None:
        self._editor, self._data, self._folded = editor, data, folded

    def __iter__(self) -> Iterator[Row]:
        return self._fields(self._editor.shape, (), 0)

    def _value(self, path: Location) -> Any:
        return value_at(self._data, self._editor.shape, path)

    def _fields(self, shape: Shape, path: Location, indent: int) -> Iterator[Row]:
        for key, part in shape.fields.items():
            if path or key not in _FIXED:
                yield from self._field(key, part, (*path, key), indent)

    def _field(self, key: str, shape: Shape, path: Location, indent: int) -> Iterator[Row]:
        label, value = spoken(key), self._value(path)
        if shape.kind in ("word", "number"):
            if shape.required or self._allows(path, _near(shape, value)) or value != shape.default:
                yield Row("choice", label, path, shape.about, indent)
        elif shape.kind == "object":
            optional = not shape.required and shape.default is None
            yield Row("switch" if optional else "heading", label, path, shape.about, indent)
            yield from self._fields(shape, path, indent + 1) if value is not None else ()
        elif shape.kind == "map":
            for name in value:
                yield Row("choice", f"{label} {name}", (*path, name), shape.about, indent)
            yield Row("add", f"+ {label}…", path, shape.about, indent)
        elif shape.holds_objects:
            yield from self._objects(key, shape, path, indent)
        elif shape.kind == "list" and shape.item.kind == "word":
            for word in shape.item.words:
                if word in value or self._allows(path, [[*value, word]]):
                    yield Row("flag", spoken(word), path, shape.about, indent, word)
        else:
            yield Row("text", label, path, shape.about, indent)

    def _objects(self, key: str, shape: Shape, path: Location, indent: int) -> Iterator[Row]:
        count = len(self._value(path))
        if self._folded:
            yield Row("heading", spoken(key), path)
        for at in range(count):
            if self._folded:
                yield Row("entry", "", (*path, at), shape.about)
            else:
                yield Row("part", f"{singular(key)} {at + 1}", (*path, at), shape.about, indent)
                yield from self._fields(shape.item, (*path, at), indent + 1)
        if count < shape.most:
            yield Row("add", f"+ new {singular(key)}", path, shape.about, indent)

    def _allows(self, path: Location, values: list[Any]) -> bool:
        """Bringing other fields into line is slow, so an empty field tries it with one word."""
        editor, data = self._editor, self._data
        as_they_are = (with_value(data, editor.shape, path, value) for value in values)
        mendable = values[:1] if self._value(path) is None else values
        return any(map(editor.is_valid, as_they_are)) or any(
            editor.change(data, path, value) for value in mendable
        )


def _near(shape: Shape, value: Any) -> list[Any]:
    """Other values that are worth trying."""
    values = values_of(shape)
    at = values.index(value)
    others = values if shape.kind == "word" else values[max(0, at - 1) : at + 2]
    return [other for other in others if other != value]
