from cardgames_tui.ui.cover import Cover
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.widgets.cards import card, card_row


def _paint(area: Area) -> None:
    for at, place in card_row(area.middle(area.width, 5), 3, 9):
        card(place, "teal").centred(1, "169"[at], "bold")


COVER = Cover(_paint, "teal")
