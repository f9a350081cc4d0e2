"""Playing cards, at any size from four rows up. Every state shows in words or shape, and colour."""

from functools import lru_cache, partial
from itertools import count
from typing import Literal, NamedTuple

from cardgames_tui.ui.canvas.area import Area, CloseUp
from cardgames_tui.ui.canvas.lines import Span, width_of, wrapped
from cardgames_tui.ui.canvas.parts.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.card_pictures import Rows, at_scale, paint_rows
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.raka.pips import ART_ROWS, TALL_ART_ROWS, ink_of, paint_pips

Mark = Literal["", "focus", "target"]

PICTURE_WIDTH = 8
PICTURES_FROM = 6
"""The rows of the lowest card that has a picture."""
EDGE_ON = 4
"""The columns of a card that shows only its index."""
LONGEST_WORD, WIDEST_CARD = 12, 30
LARGE_CARD = (22, 11)
HIDDEN = "hidden"
_MARK_INKS = {"focus": "pip_black", "target": "pip_red"}


class Face(NamedTuple):
    corner: str
    """Rank and pip: "10♥"."""
    name: str
    note: str = ""
    key: str = ""
    mark: Mark = ""
    tapped: bool = False
    playable: bool = True
    face_down: bool = False
    """Shown to its owner, with the colour of its back around the edge."""
    state: bool = False
    """The note says how it stands now, which matters more than its text."""
    text: str = ""
    """What it does. It stands in for the note where there is room for all of it."""
    pictures: tuple[Rows, Rows] = ((), ())
    """The small one and the large. A card with neither shows its pips."""


def chip(index: str, *, tapped: bool = False) -> Span:
    """A card small enough for a line of text."""
    return index + "↘" * tapped, f"bold {ink_of(index)} on {'card_dim' if tapped else 'card'}"


def back_chip(count: int) -> Span:
    return "▒" * count, "card_weave on card_back"


@lru_cache(maxsize=256)
def widths(face: Face, height: int) -> tuple[int, int, int, int]:
    """The narrowest card that shows its name; its picture too; its note too; and its text."""
    longest = min(LONGEST_WORD, max(map(width_of, face.name.split())))
    least = max(longest, len(HIDDEN) * face.face_down, EDGE_ON)
    name = next(n for n in count(least) if len(wrapped(face.name, n)) <= 2 or n == WIDEST_CARD)
    picture = max(name, PICTURE_WIDTH if height >= PICTURES_FROM else 0)
    note = max(picture, width_of(face.note))
    if height == PICTURES_FROM and width_of(face.name) > note:
        # The name takes the bottom edge, so the note shares the top one.
        label = HIDDEN if face.face_down else face.note
        note = max(note, len(face.corner) + 1 + width_of(label) + face.tapped)
    fitting = (n for n in range(note, WIDEST_CARD) if _says_all(face, n, height - 2))
    return name + 2, picture + 2, note + 2, next(fitting, WIDEST_CARD) + 2


def _says_all(face: Face, width: int, height: int) -> bool:
    width, height = _room_for_words(face, width, height)
    rows = [*wrapped(face.name, width), *wrapped(face.text, width)]
    words = f"{face.name} {face.text}".split()
    return len(rows) <= height and max(map(width_of, words)) <= width


def _room_for_words(face: Face, width: int, height: int) -> tuple[int, int]:
    """Under the picture, or beside it on a card that is wide and low."""
    if height < PICTURES_FROM - 2 or width < PICTURE_WIDTH:
        return width, height
    if height >= 3 * ART_ROWS and width >= 2 * PICTURE_WIDTH and any(face.pictures):
        return width, height - 2 * ART_ROWS
    beside = width - PICTURE_WIDTH - 1
    if beside >= max(PICTURE_WIDTH, *map(width_of, face.name.split())):
        return beside, height
    tall = height >= TALL_ART_ROWS + 3 and width >= 11 and not any(face.pictures)
    return width, height - (TALL_ART_ROWS if tall else ART_ROWS)


def put_card(area: Area, face: Face) -> None:
    """On the table, where the mouse can have a closer look."""
    paint_face(area, face)
    area.on_hover(partial(_close_up, face))


def _close_up(face: Face) -> CloseUp:
    whole = Face(face.corner, face.name, text=face.text, pictures=face.pictures, mark="focus")
    return CloseUp(partial(paint_face, face=whole), *LARGE_CARD)


def paint_face(area: Area, face: Face) -> None:
    low = area.height - 2
    if face.tapped and low >= PICTURES_FROM and widths(face, low)[2] <= area.width:
        area = area.inset(0, 1)  # Turned on its side.
    _draw_face(area, face)


@stamped
def _draw_face(area: Area, face: Face) -> None:
    inside, ink = _paint_frame(area, face), ink_of(face.corner)
    if area.width < widths(face, area.height)[0]:
        return
    width, height = _room_for_words(face, inside.width, inside.height)
    words = inside.part(inside.width - width, inside.height - height)
    if width < inside.width:
        _paint_art(inside.part(0, 0, PICTURE_WIDTH), face)
    elif height < inside.height:
        _paint_art(inside.part(0, 0, None, inside.height - height), face)
    name, said = wrapped(face.name, width), face.note
    if face.text and not face.state and _says_all(face, inside.width, inside.height):
        said = face.text
    elif width_of(said) > width:
        said = ""
    words.paragraph(len(name), said, ink, centred=True)
    # Whatever has no row of its own goes on an edge.
    unsaid = said if len(name) >= height else ""
    if len(name) > height:
        words = area.part(words.left - area.left, words.top - area.top, width)
        _paint_head(area, face, unsaid)
    else:
        _paint_foot(area.inset(1).row(area.height - 1), face, unsaid)
    words.paragraph(0, face.name, "bold pip_black", centred=True)


def _paint_head(area: Area, face: Face, note: str) -> None:
    """For a card whose name runs over its bottom edge."""
    start = len(face.corner) + 2
    room = area.part(start, 0, area.width - start - 1 - face.tapped, 1)
    label = f"[{face.key}]" if face.key else HIDDEN if face.face_down else note
    if width_of(label) <= room.width:
        room.right(0, label, "card" if face.face_down else f"bold {ink_of(face.corner)}")
    if face.face_down:
        area.inset(1).row(area.height - 1).fill(f"on {_paper(face)}")


def _paint_foot(foot: Area, face: Face, note: str) -> None:
    if face.face_down:
        foot.centred(0, "face down" if foot.width >= 9 else HIDDEN, "card")
        return
    x = foot.text(0, 0, f"[{face.key}]" if face.key else "", "pip_black")
    label = note or face.corner[-1] + face.corner[:-1]
    if width_of(label) <= foot.width - x:
        foot.right(0, label, f"bold {ink_of(face.corner)}")


def _paper(face: Face) -> str:
    if face.mark == "focus":
        return "card_lit"
    return "card_dim" if face.tapped or not face.playable else "card"


def _paint_frame(area: Area, face: Face) -> Area:
    """Paper, border and index. Returns what is inside the border."""
    paper = _paper(face)
    line = paper if face.face_down else _MARK_INKS.get(face.mark, "card_edge")
    # Blanks in the border's ink make one run of text with it, which is cheaper to draw.
    area.fill(f"{line} on {'card_back' if face.face_down else paper}")
    edges = HEAVY if face.mark else LIGHT if face.playable else DASHED
    index = [(face.corner, f"bold {ink_of(face.corner)} on {paper}")]
    inside = box(area, line, edges=edges)
    area.text(int(area.width > len(face.corner) + 1), 0, index)
    if face.face_down:
        inside.fill(f"on {paper}")
    if face.tapped:
        area.inset(1).right(int(area.width <= EDGE_ON), "↘", f"bold pip_black on {paper}")
    return inside


def _paint_art(area: Area, face: Face) -> None:
    if any(face.pictures):
        area.fill("on raised")
        large = area.height >= 2 * ART_ROWS and area.width >= 2 * PICTURE_WIDTH
        paint_rows(area, at_scale(*face.pictures, 1 + large))
    else:
        paint_pips(area, face.corner)


@stamped
def paint_under(area: Area, indices: tuple[str, ...]) -> None:
    """The right edge of cards that lie under their neighbour."""
    area.fill("card_edge on card")
    area.part(area.width - 1, 0).fill("card_edge", "│")
    area.text(0, 0, "─" * (area.width - 1) + "╮", "card_edge")
    area.text(0, area.height - 1, "─" * (area.width - 1) + "╯", "card_edge")
    for y, index in enumerate(indices, start=int(area.height > len(indices))):
        area.text(0, y, index, f"bold {ink_of(index)}")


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
