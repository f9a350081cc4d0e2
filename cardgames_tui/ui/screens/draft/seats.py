"""How far everybody has got."""

from cardgames_tui.drafting.order import PICKS
from cardgames_tui.link.draft import DraftView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.look.palette import SEAT_HUES

_METER, _WORDS = 18, len(" 36 cards, building")


def paint_seats(area: Area, view: DraftView, title: str) -> None:
    names = max(width_of(seat.name) for seat in view.seats) + 2
    gap = 2 if area.height >= 2 * len(view.seats) + 7 else 1
    height = gap * (len(view.seats) - 1) + 5
    panel = area.middle(names + _METER + _WORDS + 6, height + 2)
    area.paragraph(panel.top - area.top, title, "bold", centred=True)
    inside = box(panel.part(0, 2)).inset(2, 1)
    for at, seat in enumerate(view.seats):
        hue = SEAT_HUES[at % len(SEAT_HUES)]
        inside.text(0, gap * at, seat.name, f"bold {hue}" if at == view.seat else hue)
        state = (seat.stage, "good" if seat.stage == "ready" else "")
        line = [*meter(seat.taken, PICKS, _METER, hue), (f" {seat.taken:>2} cards, ", "dim"), state]
        inside.text(names, gap * at, line)
