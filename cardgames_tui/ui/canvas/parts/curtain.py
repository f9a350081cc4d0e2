"""What the screen shows while the keyboard changes hands. It holds only public facts."""

from collections.abc import Sequence

from cardgames_tui.engine.seats import Names, Seat
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.canvas.parts.big_text import big_text, big_width, can_spell
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.log import log_tail
from cardgames_tui.ui.look.palette import SEAT_HUES

DEAF_SECONDS = 0.7
"""The usual delay before a held key repeats."""


def curtain(area: Area, names: Names, seat: Seat, news: Sequence[str], *, ready: bool) -> None:
    name, hue = names[seat], SEAT_HUES[seat % len(SEAT_HUES)]
    folds = ("░▒░ " * area.width)[: area.width]
    for y in range(area.height):
        area.text(0, y, folds, "raised")
    width = min(area.width - 4, 84)
    news_rows = sum(len(wrapped(line, width - 6)) for line in news[-area.height :])
    news_rows = min(news_rows, area.height - 12)
    height = 8 + (news_rows + 2 if news else 0)
    # The name can then be read from across the room.
    big = can_spell(name) and big_width(name) <= width - 6 and height + 6 <= area.height
    panel = area.middle(width, height + 4 * big)
    panel.fill("on base")
    inside = box(panel, hue).inset(2, 1)
    if big:
        big_text(inside.part(0, 0, None, 3), name, [hue])
        inside = inside.part(0, 4)
    inside.centred(0, ["Pass to ", (name, f"bold {hue}")], "bold")
    inside.centred(1, "Everybody else, look away.", "dim")
    if news:
        inside.text(0, 3, f"Since {name} last looked", hue)
        log_tail(inside.part(0, 4, None, news_rows), news, names)
    call = f" {name}, press Enter to look "
    inside.centred(inside.height - 1, call, "bold base on accent" if ready else "dim")
