from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.kata.rules.cards import Entry
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kata.art import paint_card


def card_art(area: Area, card: Summary, entry: Entry) -> None:
    paint_card(area.middle(13), entry.card)
