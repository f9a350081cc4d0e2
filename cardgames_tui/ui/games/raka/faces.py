"""Playing cards, at any size from four rows up. Every state shows in words or shape, and colour."""

from dataclasses import dataclass
from typing import Literal

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.lines import Span, shortened, width_of, wrapped
from cardgames_tui.ui.widgets.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.widgets.pixels import picture

Mark = Literal["", "focus", "target"]

ART_ROWS = 3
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
_PIP_LINES = ("", "*", "*   *", "* * *", "* * * *")
_PICTURES = {
    "J": "####### ###y### #yyyyy# ###y### .##y##. ..###..",
    "Q": "y..y..y #..#..# .#.#.#. .#####. .#y#y#. .#####.",
    "K": "y..y..y ##.#.## ####### #y#y#y# ####### yyyyyyy",
    "♠": "...#... ..###.. .#####. ####### ##.#.## ..###..",
    "♥": ".##.##. ####### ####### .#####. ..###.. ...#...",
    "♦": "...#... ..###.. .#####. .#####. ..###.. ...#...",
    "♣": "..###.. ..###.. ##.#.## ####### ##.#.## ..###..",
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


def ink_of(index: str) -> str:
    return "pip_red" if index[-1] in "♥♦" else "pip_black"


def chip(index: str, *, tapped: bool = False) -> Span:
    """A card small enough for a line of text."""
    return index + "↷" * tapped, f"bold {ink_of(index)} on {'dim' if tapped else 'card'}"


def back_chip(count: int) -> Span:
    return "▒" * count, "sea on card_back"


def paint_face(area: Area, face: Face) -> None:
    if face.tapped and area.height >= 7:
        area = area.middle(area.width, 5)  # Turned on its side.
    ink = ink_of(face.index)
    paper = "dim" if face.tapped or not face.playable else "card"
    area.fill(f"on {'accent' if face.mark == 'focus' else paper}")
    edges = HEAVY if face.mark else LIGHT if face.playable else DASHED
    line = {"": "dim" if paper == "card" else "faint", "focus": "pip_black", "target": "pip_red"}
    inside = box(area, line[face.mark], [(face.index, f"bold {ink}")], edges)
    if face.tapped:
        area.inset(1).right(0, "↷", "bold pip_black")

    words = _name_rows(face.name, inside.width, area.width)
    art = ART_ROWS if inside.height >= ART_ROWS + 2 else int(inside.height == 4)
    _paint_art(inside.part(0, 0, None, art), face.index)
    for y, word in enumerate(words, start=1 + art):
        area.centred(y, word, "bold pip_black")
    foot, room = area.inset(1).row(area.height - 1), inside.height > art + len(words)
    if room and width_of(face.note) <= area.width:
        area.centred(area.height - 2, face.note, ink)
    if face.key:
        foot.text(0, 0, f"[{face.key}]", "faint")
    if face.note and not room and not face.key:
        (foot if width_of(face.note) <= foot.width else area.row(area.height - 1)).right(
            0, face.note, f"bold {ink}"
        )
    elif foot.width >= 3 * bool(face.key) + len(face.index):
        foot.right(0, face.index[-1] + face.index[:-1], f"bold {ink}")


def _name_rows(name: str, width: int, most: int) -> list[str]:
    """Two rows at most. A long word covers the frame before it is cut."""
    if width_of(name) <= width:
        return [name]
    words = name.split()
    rows = words if len(words) <= 2 else wrapped(name, most)
    return [shortened(row, most) for row in (rows[0], " ".join(rows[1:])) if row]


def _paint_art(area: Area, index: str) -> None:
    rank, pip, ink = index[:-1], index[-1], ink_of(index)
    if area.height < ART_ROWS:
        area.centred(0, pip, ink)
    elif rank in _PIP_ROWS:
        for y, count in enumerate(_PIP_ROWS[rank]):
            area.centred(y, _PIP_LINES[count].replace("*", pip), ink)
    else:
        picture(area, _PICTURES.get(rank, _PICTURES[pip]).split(), {"#": ink, "y": "sand"})


def paint_sliver(area: Area, index: str | None) -> None:
    """The right edge of a card that lies under its neighbour, or the place for one."""
    corners = "─╮│╯" if index else "╌╮╎╯"
    style = "dim on card" if index else "faint"
    area.fill(style)
    area.part(area.width - 1, 0).fill(style, corners[2])
    area.text(0, 0, corners[0] * (area.width - 1) + corners[1], style)
    area.text(0, area.height - 1, corners[0] * (area.width - 1) + corners[3], style)
    for y, text in enumerate((index[:-1], index[-1]) if index else (), start=1):
        area.text(0, y, text, f"bold {ink_of(index or '')}")


def paint_back(area: Area, words: tuple[str, ...] = (), mark: Mark = "") -> None:
    area.fill("on card_back")
    inside = box(area, "bold bad" if mark else "card", edges=HEAVY if mark else LIGHT)
    inside.fill("sea", "╳")
    for y, word in enumerate(words, start=(inside.height - len(words)) // 2):
        inside.row(y).fill("")
        inside.centred(y, word, "bold card")


def paint_slot(area: Area, label: str) -> None:
    inside = box(area, "faint", edges=DASHED)
    words = [label] if len(label) <= inside.width else label.split()
    for y, word in enumerate(words, start=(inside.height - len(words)) // 2):
        inside.centred(y, word, "dim")
