from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.games.kari_ta.art import paint_art
from cardgames_tui.ui.widgets.cards import card, card_row

_CARDS = (
    ("Rakiki", "beast", "leaf", "atk 1  ♥ 6"),
    ("Geyser", "geyser", "violet", "Effect"),
    ("★ Altara", "warrior", "accent", "atk 4  ♥ 4"),
)


def cover(area: Area) -> None:
    area = area.middle(area.width, 7)
    for at, place in card_row(area, len(_CARDS), 13):
        name, art, hue, line = _CARDS[at]
        face = card(place.part(0, at % 2 == 0, None, 6), hue, [(name, "bold")])
        paint_art(face.part(0, 0, None, 3), art)
        face.centred(3, line, "dim")
