from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta.art import paint_art


def card_art(area: Area, card: Summary, entry: Card) -> None:
    paint_art(area, entry.art or entry.kind, 2)
