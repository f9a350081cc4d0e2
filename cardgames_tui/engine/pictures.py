"""A card's picture as a deck file draws it: rows of letters, one for each pixel."""

from functools import partial
from typing import Annotated

from pydantic import BeforeValidator, Field

from cardgames_tui.engine.text import counted, listed, quoted

LARGE, SMALL = (16, 12), (8, 6)
LETTERS = {
    "r": "red",
    "y": "yellow",
    "s": "sand",
    "g": "green",
    "t": "teal",
    "b": "blue",
    "w": "white",
    "v": "violet",
    "p": "pink",
    "d": "grey",
    "f": "dark grey",
    ".": "nothing",
}
LEGEND = ", ".join(f"{letter} {colour}" for letter, colour in LETTERS.items())


def _checked(size: tuple[int, int], rows: object) -> object:
    """Ahead of Pydantic's own checks, whose words say nothing of pictures."""
    if not rows or not isinstance(rows, list | tuple):
        return rows
    width, height = size
    if len(rows) != height:
        raise ValueError(
            f"has {counted(len(rows), 'row')}, but needs {height} of {width} letters each"
        )
    rows = [row.strip().lower() if isinstance(row, str) else row for row in rows]
    for number, row in enumerate(rows, start=1):
        if not isinstance(row, str):
            break
        if len(row) != width:
            raise ValueError(f"row {number} has {counted(len(row), 'letter')}, but needs {width}")
        if unknown := row.lstrip("".join(LETTERS)):
            choices = listed([f"'{letter}'" for letter in LETTERS], "or")
            raise ValueError(
                f"row {number} has the unknown letter {quoted(unknown[0])}; choose {choices}"
            )
    return rows


Picture = Annotated[
    tuple[Annotated[str, Field(max_length=LARGE[0])], ...],
    Field(max_length=LARGE[1]),
    BeforeValidator(partial(_checked, LARGE)),
]
SmallPicture = Annotated[
    tuple[Annotated[str, Field(max_length=SMALL[0])], ...],
    Field(max_length=SMALL[1]),
    BeforeValidator(partial(_checked, SMALL)),
]
