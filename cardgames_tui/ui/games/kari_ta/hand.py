"""The hand. Cards overlap as it grows, and the one in focus is always whole."""

from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.cards import card, card_back, card_row, fan
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kari_ta import art
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.layout import card_width
from cardgames_tui.ui.games.kari_ta.tableau import KIND_HUES, Tableau
from cardgames_tui.ui.games.kari_ta.words import face_text, titled

NARROWEST = 4
_KIND_MARKS = {"effect": "◇", "equipment": "◆"}


def paint_hand(area: Area, tableau: Tableau) -> None:
    view = tableau.view
    count = view.sides[tableau.near].hand
    focus = next((spot.number for spot in tableau.lit if spot.zone == "hand"), count - 1)
    if not count:
        area.centred(area.height // 2, "No cards in hand", "dim")
    for index, place in _places(area, count, focus):
        if view.seat is None:
            card_back(place)
            continue
        spot, cursor = Spot("hand", index), tableau.cursor
        choosing = cursor is not None and spot in cursor.stops
        playable = not (cursor and choosing) or cursor.is_playable(spot)
        key = str(index + 1) if choosing and index < 9 else ""
        entry = tableau.catalogue.card(view.seat, view.hand[index])
        _paint_card(place, entry, key, spot in tableau.lit, playable)
        tableau.place(spot, place)


def _places(area: Area, count: int, focus: int) -> list[tuple[int, Area]]:
    whole = card_width(area) - (card_width(area) > 15)
    if count * whole > area.width and (area.width - 1 - whole) // (count - 1) >= NARROWEST:
        return list(enumerate(fan(area, count, whole, focus)))
    gap = count * (whole + 1) <= area.width + 1
    return card_row(area, count, whole, focus, gap=gap)


@stamped
def _paint_card(area: Area, entry: Card, key: str, focused: bool, playable: bool) -> None:
    hue = KIND_HUES[entry.kind] if playable else "dim"
    title = [(titled(entry), "bold" if playable else "dim")]
    face = card(area, hue, title, key, focused=focused, playable=playable)
    is_unit = entry.kind in ("creature", "figure")
    attack = [("atk ", "dim"), (str(entry.attack), "bold")]
    kariqo = [("♥ ", "ember"), (str(entry.kariqo), "bold")]
    if scale := art.scale_for(face):
        width, height = scale * art.WIDTH, scale * art.HEIGHT
        art.paint_art(face.part(0, 0, width, height), entry, scale, faded=not playable)
        label = [(entry.kind.capitalize(), hue)]
        on_edge = scale > 1 or face.width < width + 1 + len("Equipment")
        if on_edge:
            area.text(1, area.height - 1, label)
        for y, line in enumerate([label * (not on_edge), *[attack, kariqo] * is_unit]):
            face.text(width + 1, y, line)
        words = face.part(0, height) if is_unit or face.height > 4 else face.part(width + 1, 1)
    else:
        if not is_unit:
            kind = entry.kind.capitalize()
            face.text(0, 0, kind if len(kind) <= face.width else _KIND_MARKS[entry.kind], hue)
        elif face.width >= 10:
            face.text(0, 0, [*attack, "  ", *kariqo])
        else:
            face.text(0, 0, [attack[1], ("♥", "ember"), kariqo[1]])
        words = face.part(0, 1)
        if face.height > art.HEIGHT + 1:
            picture = face.part(0, 1, None, art.HEIGHT)
            art.paint_art(picture, entry, faded=not playable)
            words = face.part(0, 1 + art.HEIGHT)
    if words.height and words.width >= 8:
        words.paragraph(0, face_text(entry, words.width, words.height), "dim")
