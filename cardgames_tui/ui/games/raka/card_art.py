from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.raka.rules.cards import RankRule, face
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.raka.art import Face, paint_face


def card_art(area: Area, card: Summary, rule: RankRule) -> None:
    paint_face(area.middle(12), Face(face(rule.cards()[0]), rule.name))
