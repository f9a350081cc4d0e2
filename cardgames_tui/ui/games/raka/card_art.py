from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.raka.rules.cards import RankRule
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.raka.art import paint_face
from cardgames_tui.ui.games.raka.words import rank_face


def card_art(area: Area, card: Summary, rule: RankRule) -> None:
    paint_face(area.middle(12), rank_face(rule, rule.cards()[0]))
