from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.card_pictures import paint_rows
from cardgames_tui.ui.canvas.parts.cards import card, card_row
from cardgames_tui.ui.games.kari_ta import art
from cardgames_tui.ui.menu_art import MenuArt

_CARDS = (
    ("Rakiki", "beast", "leaf", "attack 1 ♥6"),
    ("Geyser", "geyser", "violet", "Effect"),
    ("◉ Altara", "warrior", "accent", "attack 4 ♥4"),
)


def _paint(area: Area) -> None:
    scale = 2 if area.width >= 62 and area.height >= 11 else 1
    rows = scale * art.HEIGHT
    area = area.middle(area.width, rows + 4)
    for at, place in card_row(area, len(_CARDS), 13 if scale == 1 else 20):
        name, picture, hue, line = _CARDS[at]
        face = card(place.part(0, at % 2 == 0, None, rows + 3), hue, [(name, "bold")])
        paint_rows(face.part(0, 0, None, rows), art.stock(picture, scale))
        face.centred(rows, line, "dim")


MENU_ART = MenuArt(_paint, "sand", "▲◆▼◆")
