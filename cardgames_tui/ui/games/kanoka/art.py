"""How a disc looks."""

from functools import cache
from math import hypot

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.pixels import picture

_REGION_HUES = ("ember", "sea", "sand", "ice", "leaf", "violet", "rose", "teal", "accent")
_SMALL_EMBLEMS = {
    "1": "...#... ...##.. .#.###. .#####. .##.##. ..#.#..",
    "2": "...#... ...#... ..###.. .#####. .#.###. ..###..",
    "3": "....... ..###.. ..###.. ....... ###.### ###.###",
    "4": "....... .#.#.#. ..###.. ###.### ..###.. .#.#.#.",
    "5": "....##. ..####. .###.#. .##.##. .####.. #......",
    "6": "....... ...#... ..###.. .#####. ###.### ##...##",
    "": "...#... ...#... ####### .#####. ..###.. .##.##.",
}
"""By region: a flame, a drop, cut stones, a snowflake, a leaf, a cave, and for any other a star."""
_LARGE_EMBLEMS = {
    "1": """.....#..... .....##.... ....###..#. .#..####.#. .#########. .####.#####
            #####..#### ####...#### .###...###. ..###.###..""",
    "2": """.....#..... .....#..... ....###.... ...#####... ..#######.. .#########.
            .#.#######. .#.#######. ..#..####.. ...#####...""",
    "3": """........... ....###.... ....###.... ........... ..###.###.. ..###.###..
            ........... ###.###.### ###.###.### ...........""",
    "4": """...#.#.#... ....###.... #.#..#..#.# .##..#..##. ...#####... .##..#..##.
            #.#..#..#.# ....###.... ...#.#.#... ...........""",
    "5": """.......#### ....####### ...#####.## ..#####.### ..####.###. ..###.####.
            ..##.####.. ...#####... ..#........ .#.........""",
    "6": """........... ....#...... ...###..#.. ...###.###. ..########. .##########
            .####.##### ####...#### ####...#### ...........""",
    "": """.....#..... .....#..... ....###.... ########### .#########. ...#####...
            ...#####... ..###.###.. ..##...##.. .#.......#.""",
}
_LARGE_FROM_ROWS = 11


def hue_of(disc: str) -> str:
    return _REGION_HUES[int(disc[0]) - 1]


def _code_row(rows: int) -> int:
    return rows // 2 + (1 if rows < 9 else 2 if rows < _LARGE_FROM_ROWS else 3) * (rows >= 7)


@cache
def _disc(rows: int, region: str) -> tuple[str, ...]:
    """A rim around a plate with an emblem. Its width is odd, to centre the code."""
    width, height, rim = 2 * rows + 1, 2 * rows, 1.3 if rows < 9 else 1.7
    emblems = _LARGE_EMBLEMS if rows >= _LARGE_FROM_ROWS else _SMALL_EMBLEMS
    emblem = emblems.get(region, emblems[""]).split() if rows >= 7 else []
    left = (width - max(map(len, emblem), default=0)) // 2
    top = 2 * _code_row(rows) - len(emblem) - (rows >= 9)
    inked = {
        (left + x, top + y)
        for y, row in enumerate(emblem)
        for x, dot in enumerate(row)
        if dot == "#"
    }

    def pixel(x: int, y: int) -> str:
        from_edge = rows + 0.2 - hypot((x - rows) * height / width, y - (height - 1) / 2)
        return " " if from_edge < 0 else "#" if from_edge < rim or (x, y) in inked else "."

    return tuple("".join(pixel(x, y) for x in range(width)) for y in range(height))


def paint_disc(area: Area, disc: str) -> None:
    """As large as fits."""
    rows = min(area.height, (area.width - 1) // 2)
    rows -= 1 - rows % 2
    area, look = area.middle(2 * rows + 1, rows), area.canvas.look
    plate = {".": "raised"} if look.colours != "none" and not look.ascii else {}
    picture(area, _disc(rows, disc[0]), {"#": hue_of(disc), **plate})
    area.centred(_code_row(rows), " ".join(disc), "bold on raised" if plate else "bold")
