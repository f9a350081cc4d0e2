"""The pictures that a deck file draws for its cards, in rows of letters."""

from collections import Counter

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.pixels import picture

Rows = tuple[str, ...]

COLOURS = {
    "r": "paint_ember",
    "y": "paint_accent",
    "s": "paint_sand",
    "g": "paint_leaf",
    "t": "paint_teal",
    "b": "paint_sea",
    "w": "paint_ice",
    "v": "paint_violet",
    "p": "paint_rose",
    "d": "paint_dim",
    "f": "paint_faint",
}


def at_scale(small: Rows, large: Rows, scale: int) -> Rows:
    """The picture of that size, or else the other one scaled."""
    return large or _doubled(small) if scale > 1 else small or _halved(large)


def _doubled(rows: Rows) -> Rows:
    return tuple("".join(2 * letter for letter in row) for row in rows for _ in range(2))


def _halved(rows: Rows) -> Rows:
    return tuple(
        "".join(_commonest(upper[x : x + 2] + lower[x : x + 2]) for x in range(0, len(upper), 2))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


def _commonest(square: str) -> str:
    """Two painted pixels of the four are enough, so that thin lines survive."""
    painted = square.replace(".", "")
    return Counter(painted).most_common(1)[0][0] if len(painted) > 1 else "."


def paint_rows(area: Area, rows: Rows, *, faded: bool = False) -> None:
    colours = dict.fromkeys(COLOURS, "faint") if faded else COLOURS
    if faded or area.canvas.look.colours == "none" or area.canvas.look.ascii:
        # In one ink, eyes and other dark marks show only as holes.
        colours = colours | {"f": ""}
    picture(area, rows, colours)
