"""One card, at any size. What does not fit is said in fewer words, and is never cut."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area, CloseUp
from cardgames_tui.ui.canvas.lines import Span, shortened, width_of, wrapped
from cardgames_tui.ui.canvas.parts.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kari_ta import art
from cardgames_tui.ui.games.kari_ta.gists import VAGUE, wordings

Spans: TypeAlias = tuple[Span, ...]
State: TypeAlias = Literal["", "lit", "aimed", "resting", "faded"]

KIND_HUES = {"creature": "leaf", "figure": "accent", "effect": "violet", "equipment": "sea"}
_EDGES = {"lit": HEAVY, "aimed": "╔╗╚╝═║", "resting": DASHED, "faded": DASHED}
_INKS = {"lit": "bold accent", "aimed": "bold text", "faded": "faint"}
_CLOSE_UP_WIDTH = 30
_NUMBERS_WIDTH = len("attack 9")


class Numbers(NamedTuple):
    attack: Span
    kariqo: Span
    of: Span = ("", "")
    fate: Span = ("", "")


class Face(NamedTuple):
    name: str
    card: Card | None
    """None for a back."""
    hue: str
    state: State = ""
    numbers: Numbers | None = None
    notes: tuple[Spans, ...] = ()
    """Ways to word its text, from the fullest. Each is a few paragraphs."""
    footers: tuple[Spans, ...] = ()
    """Ways to word its bottom edge, from the fullest."""
    badge: Span = ("", "")
    """At the right of its top edge. If the name leaves no room, one sign of it takes a corner."""
    doomed: bool = False
    words_first: bool = False
    """Whether its picture gives way to its whole text."""


@lru_cache(maxsize=128)
def printed(card: Card, state: State = "") -> Face:
    """A card as it is before it is played."""
    is_unit = card.kind in ("creature", "figure")
    numbers = Numbers((str(card.attack), "bold"), (str(card.kariqo), "bold")) if is_unit else None
    notes = tuple(((text, "dim"),) for text in wordings(card))
    hue = KIND_HUES[card.kind]
    return Face(card.name, card, hue, state, numbers, notes, (((card.kind.capitalize(), hue),),))


def fitting(options: Sequence[Spans], width: int) -> Spans:
    return next((line for line in options if width_of(line) <= width), ())


@stamped
def paint_face(area: Area, face: Face) -> None:
    ink, paper = _INKS.get(face.state, face.hue), "raised" if face.state == "lit" else "panel"
    bold = "dim" if face.state == "faded" else "bold"
    if area.height == 1:
        area.fill(f"on {paper}")
        area.centred(0, face.name, ink)
        return
    inside, rim = box(area, ink, edges=_EDGES.get(face.state, LIGHT)), area.inset(1)
    inside.fill(f"on {paper}")
    title, *rest = _name_rows(face.name, rim.width, 1 + inside.height)
    if rim.text(0, 0, title, bold) + width_of([face.badge]) <= rim.width:
        rim.right(0, [face.badge])
    else:
        area.text(0 if face.doomed else area.width - 1, 0, face.badge[0][:1], face.badge[1])
    if face.doomed:
        area.right(0, "×", "bold bad")
    if face.card is None:
        inside.fill(face.hue, "▒" if face.hue == "faint" else "░")
    for y, row in enumerate(rest):
        inside.text(0, y, row, bold)
    body, footers = inside.part(0, len(rest)), face.footers
    if rest and face.numbers:
        after_name = inside.part(width_of(rest[-1]) + 1, len(rest) - 1)
        if _paint_beside_name(after_name, body, face.numbers):
            body, face = body.part(0, 1), face._replace(numbers=None)
    if not _paint_body(body, face) and not footers:
        footers = tuple(note[-1:] for note in face.notes)
    if face.numbers and not body.height:
        footers = _with_numbers(face.numbers, footers)
    footer = fitting(footers, rim.width)
    faded = [(text, "dim") for text, _ in footer]
    rim.centred(area.height - 1, faded if face.state == "faded" else footer)


def _name_rows(name: str, width: int, most: int) -> list[str]:
    """A name that must be cut keeps its "#2", which is all that tells it from its twin."""
    rows = wrapped(name, width)
    if len(rows) <= most:
        return rows
    stem, sign, number = " ".join(rows[most - 1 :]).partition(" #")
    return [*rows[: most - 1], shortened(stem, width - width_of(sign + number)) + sign + number]


def close_up(face: Face) -> CloseUp:
    """Just tall enough for the large picture and the whole text."""
    whole = face._replace(state="lit", words_first=False)
    rows = sum(
        len(wrapped(text, _CLOSE_UP_WIDTH - 2)) for note in face.notes[:1] for text, _ in note
    )
    height = 2 * art.HEIGHT + max(2, rows) + 2
    return CloseUp(lambda area: paint_face(area, whole), _CLOSE_UP_WIDTH, height)


def is_whole(face: Face, width: int, height: int) -> bool:
    """Whether a card of that size shows all of its text."""
    *_, note = _arranged(Area.blank(width - 2, max(0, height - 2)), face)
    return not face.notes or note == face.notes[0]


def _paint_body(area: Area, face: Face) -> bool:
    """False if it had no room for any of the notes."""
    scale, picture, lines, note = _arranged(area, face)
    if scale and face.card:
        art.paint_art(picture, face.card, scale, faded=face.state == "faded")
    for row, line in lines:
        row.text(0, 0, line)
    return bool(note)


def _arranged(area: Area, face: Face) -> tuple[int, Area, list[tuple[Area, Spans]], Spans]:
    """The largest picture that leaves room for a telling wording, and then the fullest wording."""
    for scale, picture, beside, below in _layouts(area, _strip_for(face.numbers)):
        rows = beside + below
        numbers = _number_lines(face.numbers, rows, stacked=bool(beside))
        lines, free = list(zip(rows, numbers, strict=False)), rows[len(numbers) :]
        # A narrow strip beside the picture is used only if the text needs it.
        tidy = below if beside and beside[0].width < 2 * _NUMBERS_WIDTH else free
        ways = [tidy, free]
        if len(numbers) > 1 and not beside:
            ways.append([rows[1].part(width_of(numbers[1]) + 1, 0), *free])
        for note in _worth_a_picture(face) if scale else face.notes:
            if flowed := next(filter(None, (_flowed(note, way) for way in ways)), None):
                return scale, picture, lines + flowed, note
        if not face.notes:
            break
    return scale, picture, lines, ()


def _worth_a_picture(face: Face) -> Sequence[Spans]:
    """The wordings that a picture may bring the text down to."""
    if face.words_first:
        return face.notes[:1]
    return [note for note in face.notes if note[-1][0] not in VAGUE]


def _strip_for(numbers: Numbers | None) -> int:
    """The narrowest strip beside a picture."""
    return _NUMBERS_WIDTH + (len(numbers.attack[0]) - 1 if numbers else 0)


def _layouts(area: Area, strip: int) -> Iterator[tuple[int, Area, list[Area], list[Area]]]:
    """A picture's scale and place, and the rows beside it and below it. The last has none."""
    for scale in (2, 1):
        width, height = scale * art.WIDTH, scale * art.HEIGHT
        below = _rows(area.part(0, height))
        if area.width >= width + strip and area.height >= height + 2 * (scale - 1):
            gap = area.width > width + strip
            beside = _rows(area.part(width + gap, 0, None, height))
            yield scale, area.part(0, 0, width, height), beside, below
        elif area.width >= width and len(below) > scale:
            yield scale, area.part(0, 0, None, height), [], below
    yield 0, area, [], _rows(area)


def _rows(area: Area) -> list[Area]:
    return [area.row(y) for y in range(area.height)]


def _attack(numbers: Numbers) -> Spans:
    return ("attack ", "dim"), numbers.attack


def _kariqos(numbers: Numbers) -> list[Spans]:
    (_, left, of, fate), heart = numbers, ("♥", "ember")
    return [(heart, (" ", ""), left, of, fate), (heart, left, of, fate), (heart, left, fate)]


def _need_two_lines(numbers: Numbers, width: int) -> bool:
    """On one, the word "attack" would have to go."""
    attack = _attack(numbers)
    return width_of(attack) <= width <= width_of(attack + _kariqos(numbers)[-1])


def _paint_beside_name(after_name: Area, row: Area, numbers: Numbers) -> bool:
    """Where a long name has left one row, and the numbers need two."""
    kariqo = fitting(_kariqos(numbers), after_name.width)
    if row.height != 1 or not kariqo or not _need_two_lines(numbers, row.width):
        return False
    after_name.right(0, kariqo)
    row.text(0, 0, _attack(numbers))
    return True


def _number_lines(numbers: Numbers | None, rows: list[Area], *, stacked: bool) -> list[Spans]:
    if numbers is None or not rows:
        return []
    width, attack, kariqos = rows[0].width, _attack(numbers), _kariqos(numbers)
    if (stacked and width < 2 * _NUMBERS_WIDTH) or (rows[1:] and _need_two_lines(numbers, width)):
        return [attack, fitting(kariqos, width)]
    apart = [
        (*attack, (" " * max(1, min(3, width - width_of(attack + kariqo))), ""), *kariqo)
        for kariqo in kariqos
    ]
    # Without its word, the attack leans on the heart: a number by itself would say nothing.
    joined = [attack + kariqos[-1], *((numbers.attack, *kariqo) for kariqo in kariqos[1:])]
    return [fitting(apart + joined, width)]


def _with_numbers(numbers: Numbers, footers: tuple[Spans, ...]) -> tuple[Spans, ...]:
    """For a card that is all edge."""
    short = (numbers.attack, ("♥", "ember"), numbers.kariqo)
    long = (("attack ", "dim"), numbers.attack, (" ♥", "ember"), numbers.kariqo)
    both = [(*one, (" ", ""), *footer) for footer in footers for one in (long, short)]
    return (*both, long, short)


def _flowed(paragraphs: Spans, rows: list[Area]) -> list[tuple[Area, Spans]]:
    """Whole words on rows of differing widths. Nothing, unless they all fit."""
    lines: list[tuple[Area, Spans]] = []
    free = iter(rows)
    for text, style in paragraphs:
        words = text.split()
        while words:
            if (row := next(free, None)) is None:
                return []
            count = 0
            while count < len(words) and width_of(" ".join(words[: count + 1])) <= row.width:
                count += 1
            lines.append((row, ((" ".join(words[:count]), style),)))
            words = words[count:]
    return lines
