"""Paints the pictures on the cards, eight pixels by six, or twice that."""

from typing import TYPE_CHECKING

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.card_pictures import Rows, at_scale, paint_rows
from cardgames_tui.ui.games.kari_ta.stock_art import LARGE_PICTURES, SMALL_PICTURES

if TYPE_CHECKING:
    from cardgames_tui.games.kari_ta.rules.cards import Card

WIDTH, HEIGHT = 8, 3
"""In cells, at scale 1."""

_BY_KIND = {"creature": "beast", "figure": "elder", "effect": "wind", "equipment": "shield"}


def stock(name: str, scale: int) -> Rows:
    return tuple((LARGE_PICTURES if scale > 1 else SMALL_PICTURES)[name].split())


def rows_of(card: "Card", scale: int) -> Rows:
    """Its own picture of that size, or its other one scaled, or else a stock one."""
    own = at_scale(card.small_picture, card.picture, scale)
    return own or stock(card.art or _BY_KIND[card.kind], scale)


def paint_art(area: Area, card: "Card", scale: int = 1, *, faded: bool = False) -> None:
    paint_rows(area, rows_of(card, scale), faded=faded)
