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
    Face,
    Mark,
    paint_back,
    paint_face,
    paint_sliver,
    paint_slot,
)
from cardgames_tui.ui.games.raka.layout import NARROW, WIDE
from cardgames_tui.ui.games.raka.slots import Slot, paint_slots
from cardgames_tui.ui.games.raka.spots import ARMAMENT, BACK_ROW, SUPPORT, WARRIOR, Spot
from cardgames_tui.ui.games.raka.words import note
from cardgames_tui.ui.look.palette import SEAT_HUES

_WIDE_CARD, _WIDE_START = 13, 31
_NARROW_WARRIOR, _NARROW_CARD, _NARROW_START = 9, 10, 16
"""The start is where the slots begin, to the right of the warrior and its ascensions."""


class ZoneRow:
    def __init__(
        self, catalogue: Catalogue, view: RakaView, seat: Seat, marks: Mapping[Spot, Mark]
    ):
        self._catalogue, self._view, self._seat, self._marks = catalogue, view, seat, marks
        self.places: dict[Spot, Area] = {}

    def paint(self, area: Area, hp: int) -> None:
        side, wide = self._view.sides[self._seat], area.width >= WIDE
        warrior, card, start = (
            (_WIDE_CARD, _WIDE_CARD, _WIDE_START)
            if wide
            else (n * area.width // NARROW for n in (_NARROW_WARRIOR, _NARROW_CARD, _NARROW_START))
        )
        self._paint_warrior(area.part(0, 0, warrior), side, hp)
        self._paint_ascensions(area.part(warrior, 0, min(9, start - warrior)), side)
        if wide and side.warrior and hp < 100:
            figure = area.part(22, 0, 9).middle(9, 4)
            big_text(figure.part(0, 0, None, 3), str(hp), [SEAT_HUES[self._seat]])
            figure.centred(3, "hp", "dim")
        armaments = [self._armament(side, worn) for worn in side.armaments]
        supports = [self._support(support) for support in side.supports]
        slots = [
            *self._zone(ARMAMENT, armaments, ARMAMENT_SLOTS),
            *self._zone(SUPPORT, supports, self._catalogue.rules.supports),
            *self._zone(BACK_ROW, self._back_row(), BACK_ROW_SLOTS),
        ]
        paint_slots(area.part(start, 0), slots, card)

    def _paint_warrior(self, area: Area, side: Side, hp: int) -> None:
        mark = self._place(WARRIOR, area)
        if side.warrior is None:
            paint_slot(area, "warrior")
        elif not side.standing:
            paint_back(area, ("knocked", "out"))
        else:
            words = "HIT" if side.hits else f"{hp} hp"
            paint_face(area, Face(face(side.warrior), "Warrior", words, "", mark, side.hits > 0))

    def _paint_ascensions(self, area: Area, side: Side) -> None:
        slots, width = self._catalogue.deck.most_ascensions, area.width // 3
        if slots and not side.ascensions:
            paint_sliver(area, label="ascend")
            return
        for at in range(slots):
            index = face(side.ascensions[at]) if at < len(side.ascensions) else ""
            paint_sliver(area.part(at * width, 0, width), index)

    def _zone(self, name: str, cards: list[Slot], size: int) -> list[Slot]:
        """Its cards, and one empty slot if there is room for another."""

        def paint_empty(area: Area) -> None:
            self.places.setdefault((self._seat, name), area)
            if area.width:
                paint_slot(area, name)

        return [*cards, Slot(paint_empty, name, filled=False)][:size]

    def _armament(self, side: Side, card: Card) -> Slot:
        rule, left = self._catalogue[card], self._catalogue.blocks_left(side, card)
        if rule.ability != "armor":
            return self._card(card, note(rule))
        words = "tapped" if not left else "ready" if left == 1 else f"stops {left}"
        return self._card(card, words, tapped=not left)

    def _support(self, support: Support) -> Slot:
        uses = counted(self._catalogue.uses_left(support), "use")
        return self._card(support.card, uses, tapped=support.uses > 0)

    def _back_row(self) -> list[Slot]:
        view, catalogue = self._view, self._catalogue
        if view.seat == self._seat:
            return [self._card(c, note(catalogue[c]), face_down=True) for c in view.back_row]
        back = Slot(lambda area: paint_back(area, mark=self._place(BACK_ROW, area)))
        return [back] * view.back_row_sizes[self._seat]

    def _card(
        self, card: Card, words: str, *, tapped: bool = False, face_down: bool = False
    ) -> Slot:
        name = self._catalogue[card].name

        def paint(area: Area) -> None:
            if face_down:
                self._place(BACK_ROW, area)
            mark = self._place(card, area)
            look = Face(face(card), name, words, mark=mark, tapped=tapped, face_down=face_down)
            paint_face(area, look)

        return Slot(paint, f"{name} hidden" if face_down else name)

    def _place(self, what: str, area: Area) -> Mark:
        self.places[self._seat, what] = area
        return self._marks.get((self._seat, what), "")
