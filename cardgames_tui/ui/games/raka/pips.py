"""The face of an ordinary playing card: a warrior's, and that of a rank with no picture."""

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.pixels import picture

ART_ROWS, TALL_ART_ROWS = 3, 5
_PIP_ROWS = {
    "2": (1, 0, 1),
    "3": (1, 1, 1),
    "4": (2, 0, 2),
    "5": (2, 1, 2),
    "6": (2, 2, 2),
    "7": (2, 3, 2),
    "8": (3, 2, 3),
    "9": (3, 3, 3),
    "10": (4, 2, 4),
}
_TALL_PIP_ROWS = {
    "2": (1, 0, 0, 0, 1),
    "3": (1, 0, 1, 0, 1),
    "4": (2, 0, 0, 0, 2),
    "5": (2, 0, 1, 0, 2),
    "6": (2, 0, 2, 0, 2),
    "7": (2, 1, 2, 0, 2),
    "8": (2, 1, 2, 1, 2),
    "9": (2, 2, 1, 2, 2),
    "10": (2, 2, 2, 2, 2),
}
_PIP_LINES = ("", "*", "*   *", "* * *", "* * * *")
_PICTURES = {
    "J": "####### ###y### #yyyyy# ###y### .##y##. ..###..",
    "Q": "...y... y..#..y #.###.# .#####. ..#y#.. .#####.",
    "K": "y..y..y ##.#.## ####### #y#y#y# ####### yyyyyyy",
    "♠": "...#... ..###.. .#####. ####### ##.#.## ..###..",
    "♥": ".##.##. ####### ####### .#####. ..###.. ...#...",
    "♦": "...#... ..###.. .#####. .#####. ..###.. ...#...",
    "♣": "..###.. ..###.. ##.#.## ####### ##.#.## ..###..",
}
_TALL_PICTURES = {
    "J": """...####y... ..######y.. ..#yyyy#... ...ykyky... ...yyyyy... ....yyy....
            ..#######.. .####y####. .###yyy###. .####y####.""",
    "Q": """...y.y.y... ...yyyyy... ..#######.. ..#ykyky#.. ..#yyyyy#.. ..##yyy##..
            .###.y.###. ...##y##... ..###y###.. .#########.""",
    "K": """..#..#..#.. ..#######.. ..yyyyyyy.. ..ykyyyky.. ..yyyyyyy.. ..y#####y..
            .#.#####.#. ###.###.### #y##.#.##y# ###########""",
    "♠": """.....#..... ....###.... ...#####... ..#######.. .#########. ###########
            ###########  .###.#.###. .....#..... ...#####...""",
    "♥": """..##...##.. .####.####. ########### ########### ########### .#########.
            ..#######.. ...#####... ....###.... .....#.....""",
    "♦": """.....#..... ....###.... ...#####... ..#######.. .#########. .#########.
            ..#######.. ...#####... ....###.... .....#.....""",
    "♣": """....###.... ...#####... ...#####... .##.###.##. ####.#.#### ###########
            ####.#.#### .##..#..##. ....###.... ...#####...""",
}


def ink_of(index: str) -> str:
    return "pip_red" if index[-1] in "♥♦" else "pip_black"


def paint_pips(area: Area, index: str) -> None:
    rank, pip, ink = index[:-1], index[-1], ink_of(index)
    tall = area.height >= TALL_ART_ROWS and area.width >= 11
    area = area.middle(area.width, TALL_ART_ROWS if tall else ART_ROWS)
    if rank in _PIP_ROWS:
        for y, pips in enumerate((_TALL_PIP_ROWS if tall else _PIP_ROWS)[rank]):
            area.centred(y, _PIP_LINES[pips].replace("*", pip), ink)
    else:
        pictures = _TALL_PICTURES if tall else _PICTURES
        colours = {"#": ink, "y": "card_gold", "k": "pip_black"}
        if area.canvas.look.colours == "none" or area.canvas.look.ascii:
            del colours["y"]
        picture(area, pictures.get(rank, pictures[pip]).split(), colours)
