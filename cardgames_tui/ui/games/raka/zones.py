"""One player's row of cards: warrior, ascensions, armaments, supports and back row."""

from collections.abc import Mapping

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import counted
from cardgames_tui.games.raka.rules.cards import Card, face
from cardgames_tui.games.raka.rules.catalogue import ARMAMENT_SLOTS, BACK_ROW_SLOTS, Catalogue
from cardgames_tui.games.raka.rules.view import RakaView, Side, Support
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.games.raka.art import (
    EDGE_ON,
    Face,
    Mark,
    paint_back,
    paint_face,
    paint_slot,
    paint_under,
    put_card,
)
from cardgames_tui.ui.games.raka.layout import NARROW, WIDE
from cardgames_tui.ui.games.raka.slots import Wish, share, wishes
from cardgames_tui.ui.games.raka.spots import ARMAMENT, BACK_ROW, SUPPORT, WARRIOR, Spot
from cardgames_tui.ui.games.raka.words import face_of
from cardgames_tui.ui.look.palette import SEAT_HUES

_FIGURE_WIDTH = 9
_BACK_WIDTH = 8


class ZoneRow:
    def __init__(
        self, catalogue: Catalogue, view: RakaView, seat: Seat, marks: Mapping[Spot, Mark]
    ):
        self._catalogue, self._view, self._seat, self._marks = catalogue, view, seat, marks
        self.places: dict[Spot, Area] = {}

    def paint(self, area: Area, hp: int) -> None:
        side, wide = self._view.sides[self._seat], area.width >= WIDE
        x = 13 if wide else 9 if area.width <= NARROW else 11
        self._paint_warrior(area.part(0, 0, x), side, hp)
        if side.ascensions:
            indices = tuple(map(face, side.ascensions))
            width = max(map(len, indices)) + 1
            paint_under(area.part(x, 0, width), indices)
            x += width
        if wide:
            x = max(x, 16)
            if side.warrior and hp < 100:
                figure = area.part(x, 0, _FIGURE_WIDTH).middle(_FIGURE_WIDTH, 4)
                big_text(figure.part(0, 0, None, 3), str(hp), [SEAT_HUES[self._seat]])
                figure.centred(3, "hp", "dim")
            x += _FIGURE_WIDTH
        self._paint_slots(area.part(x + (area.width > NARROW), 0), side)

    def _paint_slots(self, area: Area, side: Side) -> None:
        """Each zone's cards, and one empty slot if it can take another and the row has room."""
        view, own = self._view, self._view.seat == self._seat
        back_row = {card: self._face(card, face_down=True) for card in view.back_row if own}
        zones = (
            (
                ARMAMENT,
                {card: self._armament(side, card) for card in side.armaments},
                ARMAMENT_SLOTS,
            ),
            (
                SUPPORT,
                {one.card: self._support(one) for one in side.supports},
                self._catalogue.rules.supports,
            ),
            (BACK_ROW, back_row, BACK_ROW_SLOTS),
        )
        slots: list[tuple[str, Card | None, Face | None]] = []
        wished: list[Wish] = []
        for zone, faces, size in zones:
            backs = 0 if own or zone != BACK_ROW else view.back_row_sizes[self._seat]
            empty = len(faces) + backs < size
            slots += [(zone, *held) for held in faces.items()] + [(zone, None, None)] * (
                backs + empty
            )
            wished += wishes([*faces.values()], area.height, texts=False)
            wished += [Wish(EDGE_ON, note=_BACK_WIDTH)] * backs + [
                Wish(empty=len(zone) + 2)
            ] * empty
        places = share(area, wished, 10 if area.height < 6 else 14)
        for (zone, card, look), wish, place in zip(slots, wished, places, strict=True):
            if not wish.edge:
                self.places.setdefault((self._seat, zone), place)
                paint_slot(place, zone)
                continue
            mark = self._place(zone, place)
            if card and look:
                self._place(card, place)
                put_card(place, look)
            else:
                paint_back(place, mark=mark)

    def _paint_warrior(self, area: Area, side: Side, hp: int) -> None:
        mark = self._place(WARRIOR, area)
        if side.warrior is None:
            paint_slot(area, "warrior")
        elif not side.standing:
            paint_back(area, ("knocked", "out"))
        else:
            words = "HIT" if side.hits else f"{hp} hp"
            paint_face(area, Face(face(side.warrior), "Warrior", words, "", mark, side.hits > 0))

    def _armament(self, side: Side, card: Card) -> Face:
        look, left = self._face(card), self._catalogue.blocks_left(side, card)
        if self._catalogue[card].ability != "armor":
            return look
        note = "tapped" if not left else "ready" if left == 1 else f"{left} left"
        return look._replace(note=note, state=True, tapped=not left)

    def _support(self, support: Support) -> Face:
        uses = counted(self._catalogue.uses_left(support), "use")
        return self._face(support.card)._replace(note=uses, state=True, tapped=support.uses > 0)

    def _face(self, card: Card, *, face_down: bool = False) -> Face:
        mark = self._marks.get((self._seat, card), "")
        return face_of(self._catalogue, card)._replace(mark=mark, face_down=face_down)

    def _place(self, what: str, area: Area) -> Mark:
        self.places[self._seat, what] = area
        return self._marks.get((self._seat, what), "")
