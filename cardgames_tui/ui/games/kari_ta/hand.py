"""The hand. The card in focus widens until all of its text shows."""

from functools import lru_cache

from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.faces import Face, is_whole, paint_face, printed
from cardgames_tui.ui.games.kari_ta.layout import narrowest, spread
from cardgames_tui.ui.games.kari_ta.tableau import Tableau

BACK = Face("", None, "faint")
_NARROWEST, _WIDEST, _WIDEST_IN_FOCUS = 11, 28, 50
_BACK_WIDTHS = (4, 12)


def paint_hand(area: Area, tableau: Tableau) -> None:
    view, cursor = tableau.view, tableau.cursor
    count = view.sides[tableau.near].hand
    if count and area.height == 1:
        area = area.part(area.text(1, 0, "Hand ", "dim"), 0)
    if not count:
        area.centred(area.height // 2, "No cards in hand", "dim")
    elif view.seat is None:
        least, most = _BACK_WIDTHS
        for place in spread(area, [least] * count, most).values():
            paint_face(place, BACK)
    else:
        focus = next((spot.number for spot in tableau.lit if spot.zone == "hand"), None)
        cards = [tableau.catalogue.card(view.seat, name) for name in view.hand]
        for at, place in places_in_hand(area, cards, focus).items():
            spot, face = Spot("hand", at), printed(cards[at], "lit" if at == focus else "")
            if cursor and spot in cursor.stops:
                face = _offered(face, at + 1, playable=cursor.is_playable(spot))
            tableau.put(spot, place, face)
        if cursor:
            area.on_wheel(cursor.scroll)


def places_in_hand(area: Area, cards: list[Card], focus: int | None) -> dict[int, Area]:
    widths = narrowest([card.name for card in cards], area, _NARROWEST if area.height > 1 else 0)
    if focus is not None and area.height > 2:
        whole = _width_for(cards[focus], area.height)
        # The others keep their names, and go out of sight only if they are too many anyway.
        spare = area.width - sum(widths)
        most = widths[focus] + spare if spare >= 0 else _WIDEST
        widths[focus] = max(widths[focus], min(whole, most))
    return spread(area, widths, _WIDEST if area.height > 2 else max(widths) + 2, focus or 0)


@lru_cache(maxsize=256)
def _width_for(card: Card, height: int) -> int:
    """Wide enough for its picture too, where it is tall enough for one."""
    face, widths = printed(card), range(len(card.name) + 2, _WIDEST_IN_FOCUS)
    enough = (w for w in widths if (w > 18 or height < 5) and is_whole(face, w, height))
    return next(enough, _WIDEST_IN_FOCUS)


def _offered(face: Face, digit: int, *, playable: bool) -> Face:
    (kind,) = face.footers
    key = ((str(digit), "bold"),) * (digit <= 9)
    state = face.state or ("" if playable else "faded")
    return face._replace(state=state, footers=((*key, (" ", ""), *kind) if key else kind, key))
