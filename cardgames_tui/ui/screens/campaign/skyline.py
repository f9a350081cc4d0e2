"""Roka from the marsh to the High Seat, as a strip of pixels of any width."""

from functools import lru_cache

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.card_pictures import Rows, paint_rows

_SIGHTS = (
    (0.01, "s.s.. g.g.s g.g.g"),
    (0.09, ".s.. .g.s sg.g gg.g"),
    (0.16, "..ss.. .ssss. ssffss"),
    (0.27, "w.w.w .www. ..t.. ..t.. .sts."),
    (0.36, "w.w .t. sts"),
    (0.45, "..w.....w.. .ddd...ddd. ddddd.ddddd"),
    (0.62, "d.. .d. .r. ryr"),
    (0.73, "f.f .ff .f. .f."),
    (0.99, "..y.y.y.. ..yyyyy.. .ffrrrff. ffffrffff"),
)
"""Each at its share of the width."""
_GROUND = ((0.05, "g"), (0.08, "b"), (0.23, "g"), (0.44, "s"), (0.6, "d"), (1, "f"))


def paint_skyline(area: Area) -> None:
    paint_rows(area, _pixels(area.width, 2 * area.height))


@lru_cache(maxsize=4)
def _pixels(width: int, height: int) -> Rows:
    rows = [["."] * width for _ in range(height)]
    tops = [height - 1 - round((x / width) ** 3 * max(0, height - 5)) for x in range(width)]
    for x, top in enumerate(tops):
        for row in rows[top:]:
            row[x] = next(letter for until, letter in _GROUND if x / width <= until)
    for share, sight in _SIGHTS:
        lines = sight.split()
        left = max(0, round(share * (width - len(lines[0]))))
        for x, column in enumerate(zip(*lines, strict=True), left):
            for y, letter in enumerate(column, tops[left] - len(lines)):
                if letter != "." and y >= 0 and x < width:
                    rows[y][x] = letter
    return tuple(map("".join, rows))
