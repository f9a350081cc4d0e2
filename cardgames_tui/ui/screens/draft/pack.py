"""A pack, laid out as the cards are on a table."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil
from typing import cast

from cardgames_tui.decks.offers import Offer
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta.faces import Face, close_up, paint_face, printed

WIDEST, TALLEST = 28, 12
ROOM_FOR_BOTH = 8
"""In fewer rows, a picture would leave too few words to pick by."""


def columns_for(count: int) -> int:
    return 5 if count > 12 else 4 if count > 6 else 3


def paint_pack(
    area: Area,
    cards: Sequence[Offer],
    taken: Collection[int],
    focus: int,
    on_click: Callable[[int], object],
) -> None:
    columns = columns_for(len(cards))
    rows = ceil(len(cards) / columns)
    width, height = min(WIDEST, area.width // columns), min(TALLEST, area.height // rows)
    area = area.middle(width * columns, height * rows)
    for at, card in enumerate(cards):
        row, column = divmod(at, columns)
        place = area.part(column * width, row * height, width, height)
        face = face_of(card, is_lit=at == focus, is_taken=at in taken)
        paint_face(place, face._replace(words_first=height < ROOM_FOR_BOTH))
        place.on_click(partial(on_click, at))
        place.on_hover(partial(close_up, face))


def face_of(card: Offer, *, is_lit: bool = False, is_taken: bool = False) -> Face:
    entry = cast(Card, card.entry)
    face = printed(entry, "lit" if is_lit else "faded" if is_taken else "")
    kind = ((entry.tribe or entry.kind).capitalize(), face.hue)
    kind = (f"◆ {kind[0]}", face.hue) if entry.kind == "figure" else kind
    footer = (("✓ Yours", "bold good"),) if is_taken else (kind, (f" {card.points}", "accent"))
    return face._replace(footers=(footer,))
