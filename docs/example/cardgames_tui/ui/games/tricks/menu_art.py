from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.cards import card, card_row
from cardgames_tui.ui.menu_art import MenuArt


def _paint(area: Area) -> None:
    for at, place in card_row(area.middle(area.width, 5), 3, 9):
        card(place, "teal").centred(1, "169"[at], "bold")


MENU_ART = MenuArt(_paint, "teal")
