from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.games.kata.art import LARGE, SMALL, paint_card
from cardgames_tui.ui.menu_art import MenuArt


def _showdown(area: Area) -> None:
    width, height = _card_size(area)
    area = area.middle(2 * width + 17, height)
    paint_card(area.part(0, 0, width), "fire punch")
    big_text(area.middle(13, 3), "VS", ["accent"])
    paint_card(area.part(area.width - width, 0), "water kick")


def _basic(area: Area) -> None:
    width, height = _card_size(area)
    area = area.middle(4 * width + 3, height)
    for at, card in enumerate(("wind jump", "wind kick", "dodge", "chaos")):
        paint_card(area.part(at * (width + 1), 0, width), card, lock_word="")


def _card_size(area: Area) -> tuple[int, int]:
    return LARGE if area.height >= LARGE[1] and area.width >= 4 * LARGE[0] + 3 else SMALL


SHOWDOWN = MenuArt(_showdown, "bad", "*╱")
BASIC = MenuArt(_basic, "violet", "▲●≈■")
