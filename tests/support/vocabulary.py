"""docs/reference/vocabulary.md, made from the deck models."""

import json

from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.decks.shapes import shape_of

HEAD = """# Deck vocabulary

Every key and word of a [deck file](deck-files.md). This page is made from the deck models;
renew it with `make test ARGS=--snapshot-update`.
"""


def _values(shape):
    match shape.kind:
        case "word":
            return ", ".join(f"`{word}`" for word in shape.words)
        case "number":
            return f"{shape.least} to {shape.most}"
        case "text":
            return f"text of up to {shape.most} characters"
        case "object":
            return "an object"
        case "map":
            return f"up to {shape.most} names, each with {_values(shape.item)}"
    return f"a list of {shape.least} to {shape.most}, each {_values(shape.item)}"


def _rows(shape, prefix="", inherited=()):
    for key, part in shape.fields.items():
        default = (
            ""
            if part.default in (None, [], {}, "") or part.kind == "object"
            else f"`{json.dumps(part.default)}`"
        )
        left_out = (
            "the standard table" if key in inherited else "required" if part.required else default
        )
        yield f"| `{prefix}{key}` | {_values(part)} | {left_out} | {' '.join(part.about.split())} |"
        yield from (
            _rows(part.item, f"{prefix}{key}[].")
            if part.holds_objects
            else _rows(part, f"{prefix}{key}.")
        )


def vocabulary_page():
    lines = [HEAD]
    for family, info in FAMILIES.items():
        game = info.load()
        lines += [f"## {family}\n", "| Key | Values | If left out | Meaning |", "|---|---|---|---|"]
        lines += [*_rows(shape_of(game.deck), inherited=game.inherited_keys), ""]
    return "\n".join(lines)
