"""Paints the pictures on the cards, eight pixels by six, or twice that."""

from collections import Counter
from typing import TYPE_CHECKING

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.pixels import picture
from cardgames_tui.ui.games.kari_ta.stock_art import LARGE_PICTURES, SMALL_PICTURES

if TYPE_CHECKING:
    from cardgames_tui.games.kari_ta.rules.cards import Card

Rows = tuple[str, ...]

WIDTH, HEIGHT = 8, 3
"""In cells, at scale 1."""

_COLOURS = {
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
_BY_KIND = {"creature": "beast", "figure": "elder", "effect": "wind", "equipment": "shield"}


def stock(name: str, scale: int) -> Rows:
    return tuple((LARGE_PICTURES if scale > 1 else SMALL_PICTURES)[name].split())


def rows_of(card: "Card", scale: int) -> Rows:
    """Its own picture of that size, or its other one scaled, or else a stock one."""
    own = (
        card.picture or _doubled(card.small_picture)
        if scale > 1
        else card.small_picture or _halved(card.picture)
    )
    return own or stock(card.art or _BY_KIND[card.kind], scale)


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


def scale_for(face: Area) -> int:
    """The size of picture that leaves a card room for its numbers and words; 0 for none."""
    if face.width >= 2 * WIDTH + 8 and face.height >= 2 * HEIGHT + 2:
        return 2
    beside = 8 if face.height >= HEIGHT + 2 else 10
    return int(face.width >= WIDTH + beside and face.height >= HEIGHT)


def paint_art(area: Area, card: "Card", scale: int = 1, *, faded: bool = False) -> None:
    paint_rows(area, rows_of(card, scale), faded=faded)


def paint_rows(area: Area, rows: Rows, *, faded: bool = False) -> None:
    colours = dict.fromkeys(_COLOURS, "faint") if faded else _COLOURS
    if faded or area.canvas.look.colours == "none" or area.canvas.look.ascii:
        # In one ink, eyes and other dark marks show only as holes.
        colours = colours | {"f": ""}
    picture(area, rows, colours)
