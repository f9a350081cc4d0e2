"""Playing cards, at any size from four rows up. Every state shows in words or shape, and colour."""

from dataclasses import dataclass
from typing import Literal

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, shortened, width_of, wrapped
from cardgames_tui.ui.canvas.parts.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.pixels import picture
from cardgames_tui.ui.canvas.parts.stamp import stamped

Mark = Literal["", "focus", "target"]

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


@dataclass(frozen=True, slots=True)
class Face:
    index: str
    """Rank and pip: "10♥"."""
    name: str
    note: str = ""
    key: str = ""
    mark: Mark = ""
    tapped: bool = False
    playable: bool = True
    face_down: bool = False
    """Shown to its owner, with the colour of its back around the edge."""


def ink_of(index: str) -> str:
    return "pip_red" if index[-1] in "♥♦" else "pip_black"


def chip(index: str, *, tapped: bool = False) -> Span:
    """A card small enough for a line of text."""
    return index + "↘" * tapped, f"bold {ink_of(index)} on {'card_dim' if tapped else 'card'}"


def back_chip(count: int) -> Span:
    return "▒" * count, "card_weave on card_back"


def paint_face(area: Area, face: Face) -> None:
    if face.tapped and area.height >= 7:
        area = area.middle(area.width, 5 + (area.height > 9))  # Turned on its side.
    _draw_face(area, face)


@stamped
def _draw_face(area: Area, face: Face) -> None:
    inside, ink = _paint_frame(area, face), ink_of(face.index)
    words = _name_rows(face.name, inside.width)
    art = ART_ROWS if inside.height >= ART_ROWS + 2 else int(inside.height == 4)
    if inside.height >= TALL_ART_ROWS + 3 and inside.width >= 11:
        art = TALL_ART_ROWS
    _paint_art(inside.part(0, 0, None, art), face.index)
    for y, word in enumerate(words, start=art):
        inside.centred(y, word, "bold pip_black")
    foot, room = area.inset(1).row(area.height - 1), inside.height > art + len(words)
    note = face.note if width_of(face.note) <= inside.width else ""
    if room:
        inside.centred(inside.height - 1, note, ink)
    if face.key:
        foot.text(0, 0, f"[{face.key}]", "pip_black")
    if face.face_down:
        foot.centred(0, "face down" if foot.width >= 9 else "hidden", "card")
    elif note and not room and not face.key:
        foot.right(0, note, f"bold {ink}")
    elif foot.width >= 3 * bool(face.key) + len(face.index):
        foot.right(0, face.index[-1] + face.index[:-1], f"bold {ink}")


def _paint_frame(area: Area, face: Face) -> Area:
    """Paper, border and index. Returns what is inside the border."""
    paper = "card_dim" if face.tapped or not face.playable else "card"
    line = "card_edge"
    if face.mark:
        paper, line = ("card_lit", "pip_black") if face.mark == "focus" else (paper, "pip_red")
    area.fill("on card_back" if face.face_down else f"on {paper}")
    edges = HEAVY if face.mark else LIGHT if face.playable else DASHED
    index = [(face.index, f"bold {ink_of(face.index)} on {paper}")]
    inside = box(area, paper if face.face_down else line, edges=edges)
    area.text(int(area.width > len(face.index)), 0, index)
    if face.face_down:
        inside.fill(f"on {paper}")
    if face.tapped:
        area.inset(1).right(0, "↘", "bold pip_black")
    return inside


def _name_rows(name: str, width: int) -> list[str]:
    if width_of(name) <= width:
        return [name]
    words = name.split()
    rows = words if len(words) <= 2 else wrapped(name, width)
    return [shortened(row, width) for row in (rows[0], " ".join(rows[1:])) if row]


def _paint_art(area: Area, index: str) -> None:
    rank, pip, ink = index[:-1], index[-1], ink_of(index)
    tall = area.height >= TALL_ART_ROWS
    if area.height < ART_ROWS:
        area.centred(0, pip, ink)
    elif rank in _PIP_ROWS:
        for y, count in enumerate((_TALL_PIP_ROWS if tall else _PIP_ROWS)[rank]):
            area.centred(y, _PIP_LINES[count].replace("*", pip), ink)
    else:
        pictures = _TALL_PICTURES if tall else _PICTURES
        colours = {"#": ink, "y": "card_gold", "k": "pip_black"}
        if area.canvas.look.colours == "none" or area.canvas.look.ascii:
            del colours["y"]
        picture(area, pictures.get(rank, pictures[pip]).split(), colours)


@stamped
def paint_sliver(area: Area, index: str = "", label: str = "") -> None:
    """The right edge of a card that lies under its neighbour, or the place for one."""
    across, top, down, bottom = tuple("─╮│╯" if index else "╌╮╎╯")
    style = "card_edge on card" if index else "faint"
    area.fill(style)
    area.part(area.width - 1, 0).fill(style, down)
    area.text(0, 0, across * (area.width - 1) + top, style)
    area.text(0, area.height - 1, across * (area.width - 1) + bottom, style)
    area.part(0, 0, area.width - 1).centred((area.height - 1) // 2, label, "dim")
    for y, text in enumerate((index[:-1], index[-1]) if index else (), start=1):
        area.text(0, y, text, f"bold {ink_of(index)}")


@stamped
def paint_back(area: Area, words: tuple[str, ...] = (), mark: Mark = "") -> None:
    area.fill("on card_back")
    inside = box(area, "bold bad" if mark else "card", edges=HEAVY if mark else LIGHT)
    inside.fill("card_weave", "╳")
    for y, word in enumerate(words, start=(inside.height - len(words)) // 2):
        inside.row(y).fill("")
        inside.centred(y, word, "bold card")


@stamped
def paint_slot(area: Area, label: str) -> None:
    inside = box(area, "faint", edges=DASHED)
    words = [label] if len(label) <= inside.width else label.split()
    if any(len(word) > inside.width for word in words):
        return
    for y, word in enumerate(words, start=(inside.height - len(words)) // 2):
        inside.centred(y, word, "dim")
