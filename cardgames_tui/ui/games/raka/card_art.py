from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.raka.rules.cards import RankRule
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.card_pictures import at_scale, paint_rows
from cardgames_tui.ui.games.raka.art import PICTURE_WIDTH, paint_face
from cardgames_tui.ui.games.raka.words import rank_face


def card_art(area: Area, card: Summary, rule: RankRule) -> None:
    """The card, and beside it its large picture if it has one and there is room."""
    face, both = rank_face(rule, rule.cards()[0]), 14 + 2 * PICTURE_WIDTH
    if any(face.pictures) and area.width >= both:
        area = area.middle(both)
        paint_rows(area.part(14, 0), at_scale(*face.pictures, 2))
        area = area.part(0, 0, 12)
    paint_face(area.middle(12), face)
