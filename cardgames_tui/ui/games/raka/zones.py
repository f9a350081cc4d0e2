"""One player's row of cards: warrior, ascensions, armaments, support and back row."""

from collections.abc import Mapping

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import counted
from cardgames_tui.games.raka.rules.cards import Card, face
from cardgames_tui.games.raka.rules.catalogue import ARMAMENT_SLOTS, BACK_ROW_SLOTS, Catalogue
from cardgames_tui.games.raka.rules.view import RakaView, Side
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
from cardgames_tui.ui.games.raka.spots import ARMAMENT, BACK_ROW, SUPPORT, WARRIOR, Spot
from cardgames_tui.ui.games.raka.words import note
from cardgames_tui.ui.look.palette import SEAT_HUES

# The left edge and width of the warrior, both armaments, the support and the back row.
_NARROW_COLUMNS = ((0, 9), (16, 10), (27, 10), (38, 10), (49, 9), (59, 9), (69, 9))
_WIDE_COLUMNS = ((0, 13), (31, 13), (45, 13), (60, 13), (75, 13), (89, 13), (103, 13))


def _stretched(board: int) -> tuple[tuple[int, int], ...]:
    return tuple((x * board // NARROW, width * board // NARROW) for x, width in _NARROW_COLUMNS)


class ZoneRow:
    def __init__(
        self, catalogue: Catalogue, view: RakaView, seat: Seat, marks: Mapping[Spot, Mark]
    ):
        self._catalogue, self._view, self._seat, self._marks = catalogue, view, seat, marks
        self.places: dict[Spot, Area] = {}

    def paint(self, area: Area, hp: int) -> None:
        side, wide = self._view.sides[self._seat], area.width >= WIDE
        columns = _WIDE_COLUMNS if wide else _stretched(area.width)
        slots = [area.part(x, 0, width) for x, width in columns]
        self._paint_warrior(slots[0], side, hp)
        self._paint_ascensions(
            area.part(slots[0].width, 0, min(9, columns[1][0] - slots[0].width)), side
        )
        if wide and side.warrior and hp < 100:
            figure = area.part(22, 0, 9).middle(9, 4)
            big_text(figure.part(0, 0, None, 3), str(hp), [SEAT_HUES[self._seat]])
            figure.centred(3, "hp", "dim")
        for at, slot in enumerate(slots[1 : 1 + ARMAMENT_SLOTS]):
            self._paint_armament(slot, side, at)
        self._paint_support(slots[1 + ARMAMENT_SLOTS], side)
        self._paint_back_row(slots[-BACK_ROW_SLOTS:])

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

    def _paint_armament(self, area: Area, side: Side, at: int) -> None:
        if at >= len(side.armaments):
            self.places.setdefault((self._seat, ARMAMENT), area)
            paint_slot(area, "armament")
            return
        card = side.armaments[at]
        rule, left = self._catalogue[card], self._catalogue.blocks_left(side, card)
        if rule.ability == "armor":
            words = "tapped" if not left else "ready" if left == 1 else f"stops {left}"
            self._paint_card(area, card, words, tapped=not left)
        else:
            self._paint_card(area, card, note(rule))

    def _paint_support(self, area: Area, side: Side) -> None:
        if side.support is None:
            self._place(SUPPORT, area)
            paint_slot(area, "support")
            return
        uses = counted(self._catalogue.deck.support_uses - side.support_uses, "use")
        self._paint_card(area, side.support, uses, tapped=side.support_uses > 0)

    def _paint_back_row(self, slots: list[Area]) -> None:
        view = self._view
        count = view.back_row_sizes[self._seat]
        mark = self._place(BACK_ROW, slots[max(0, count - 1)])
        for at, slot in enumerate(slots):
            if at >= count:
                paint_slot(slot, "back row")
            elif view.seat == self._seat:
                card = view.back_row[at]
                rule, own = self._catalogue[card], self._place(card, slot)
                paint_face(slot, Face(face(card), rule.name, note(rule), mark=own, face_down=True))
            else:
                paint_back(slot, mark=mark)

    def _paint_card(self, area: Area, card: Card, words: str, *, tapped: bool = False) -> None:
        name, mark = self._catalogue[card].name, self._place(card, area)
        paint_face(area, Face(face(card), name, words, mark=mark, tapped=tapped))

    def _place(self, what: str, area: Area) -> Mark:
        self.places[self._seat, what] = area
        return self._marks.get((self._seat, what), "")
