"""A card as it will be, in words made from its data."""

from cardgames_tui.engine.deck import DeckPart
from cardgames_tui.engine.listing import Summary
from cardgames_tui.games import GameInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.games import ui_for

PICTURE_ROWS = 7


def paint_preview(
    area: Area, info: GameInfo, card: Summary, entry: DeckPart | None, footer: str = ""
) -> None:
    face = box(area, "accent", [(f" {card.title} ", "bold")], footer=footer and f" {footer} ")
    face.fill("on panel")
    face = face.inset(1, 1)
    y = 0
    if len(wrapped(card.text, face.width)) + PICTURE_ROWS + 3 <= face.height:
        ui_for(info).card_art()(face.part(0, 0, None, PICTURE_ROWS), card, entry)
        y = PICTURE_ROWS + 1
    face.centred(y, card.kind, "teal")
    y = face.paragraph(y + 2, card.text, centred=True) if card.text else y + 1
    flavour = getattr(entry, "flavour", "")
    if y + 1 + len(wrapped(flavour, face.width)) <= face.height:
        face.paragraph(y + 1, flavour, "dim", centred=True)


def paint_note(area: Area, title: str, *paragraphs: tuple[str, str]) -> Area:
    """Returns the room that is left under the words."""
    inside, y = box(area.part(0, 0, None, 24), title=[(f" {title} ", "bold")]).inset(1), 0
    for text, style in paragraphs:
        y = inside.paragraph(y + 1, text, style) if text else y
    return inside.part(0, y + 1)
