from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.widgets.cards import card, card_row


def cover(area: Area) -> None:
    for at, place in card_row(area.middle(area.width, 5), 3, 9):
        card(place, "teal").centred(1, "169"[at], "bold")
