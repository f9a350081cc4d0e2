from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.raka.cards import RankRule, face
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.games.raka.art import Face, paint_face


def portrait(area: Area, card: Summary, rule: RankRule) -> None:
    paint_face(area.middle(12), Face(face(rule.cards()[0]), rule.name))
