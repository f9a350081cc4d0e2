"""What a deck model accepts, in a form simple enough to walk: for reading, editing and docs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel

Kind = Literal["object", "list", "map", "word", "number", "text"]


@dataclass(frozen=True, eq=False)
class Shape:
    kind: Kind
    about: str = ""
    required: bool = False
    default: Any = None
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    items: "Shape | None" = None
    words: tuple[Any, ...] = ()
    least: int = 0
    most: int = 0
    """Of a number its value; of a list, map or text its length."""

    @property
    def item(self) -> "Shape":
        assert self.items is not None, "only a list or a map has items"
        return self.items

    @property
    def holds_objects(self) -> bool:
        return self.kind == "list" and self.item.kind == "object"

    def at(self, path: tuple[str | int, ...]) -> "Shape":
        shape = self
        for step in path:
            shape = shape.fields[str(step)] if shape.kind == "object" else shape.item
        return shape


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    schema = model.model_json_schema()
    return _shape(schema, schema.get("$defs", {}), required=True)


def _shape(schema: dict[str, Any], named: dict[str, Any], *, required: bool) -> Shape:
    schema = schema.get("anyOf", [{}])[0] | schema
    if "$ref" in schema:
        schema = named[schema["$ref"].rpartition("/")[2]] | schema
    common = (schema.get("description", ""), required, schema.get("default"))
    if "properties" in schema:
        fields = {
            key: _shape(part, named, required=key in schema.get("required", ()))
            for key, part in schema["properties"].items()
        }
        return Shape("object", *common, fields=fields)
    if "enum" in schema or "const" in schema or schema["type"] == "boolean":
        words = schema.get("enum") or ([schema["const"]] if "const" in schema else [False, True])
        return Shape("word", *common, words=tuple(words))
    if schema["type"] == "array":
        items = _shape(schema["items"], named, required=True)
        least, most = schema.get("minItems", 0), schema["maxItems"]
        return Shape("list", *common, items=items, least=least, most=most)
    if schema["type"] == "object":
        items = _shape(schema["additionalProperties"], named, required=True)
        return Shape("map", *common, items=items, most=schema["maxProperties"])
    if schema["type"] == "integer":
        return Shape("number", *common, least=schema["minimum"], most=schema["maximum"])
    return Shape("text", *common, most=schema["maxLength"])
