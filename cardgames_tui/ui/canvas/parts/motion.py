"""The motions that every game stages its steps with.

Each is painted over a finished table, inside `within`, at a `progress` from 0 to 1. At 1 it shows
the outcome standing still, which is all that reduced motion gets. `stage` plays several in a step.
"""

from collections.abc import Iterable

from textual.geometry import Offset

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, width_of
from cardgames_tui.ui.canvas.parts.big_text import big_text, big_width
from cardgames_tui.ui.canvas.parts.sprite import Painter, copied, drawn, lifted, narrowed, paste

IMPACT = 0.5
"""How far into a lunge the card strikes."""

_SHAKE = (1, -1, 1, 0, 0, 0, 0, 0, 0, 0)
_SHARD_WIDTH = 3


def stage(progress: float, start: float, end: float) -> float:
    """How far, from 0 to 1, the part of a step between `start` and `end` has got."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def travel(within: Area, paint: Painter, source: Area, target: Area, progress: float) -> None:
    """A card of the target's size goes from the source to the target, and lies there."""
    _move(within, drawn(paint, target), source, target, _eased(progress))


def turn_over(
    within: Area, back: Painter, face: Painter, source: Area, large: Area, progress: float
) -> None:
    """A card comes face down to `large`, turns, and is face up for the second half of the time."""
    turned = stage(progress, 0.25, 0.5)
    if not turned:
        travel(within, back, source, large, stage(progress, 0, 0.2))
        return
    width = max(2, round(large.width * abs(1 - 2 * turned)))
    _move(within, narrowed(drawn(face if turned > 0.5 else back, large), width), large, large, 1)


def lunge(within: Area, attacker: Area, target: Area, progress: float) -> None:
    """The card painted at `attacker` runs up against the target, and goes back."""
    lunge_together(within, [(attacker, target, progress)])


def lunge_together(within: Area, lunges: Iterable[tuple[Area, Area, float]]) -> None:
    """Several cards, each with its target and its own progress. They may cross."""
    moving = [(lifted(home), home, target, at) for home, target, at in lunges if 0 < at < 1]
    for card, home, target, at in moving:
        out = (at / IMPACT) ** 2 if at < IMPACT else 1 - _eased(stage(at, 0.65, 1))
        _move(within, card, home, _touching(home, target), out)


def land(within: Area, target: Area, mark: str, hue: str, progress: float) -> None:
    """What is painted at `target` shakes, and bears the mark. A mark never travels."""
    if progress <= 0:
        return
    if shift := _SHAKE[int(progress * (len(_SHAKE) - 1))] * (hue == "bad"):
        paste(within, lifted(target), target.left + shift, target.top)
    # It lies low, since a card's numbers are at its top.
    rows = 3 if target.height >= 7 else 1
    top = target.height - rows - (target.height > 2)
    plate = target.middle(width_of(mark) + 4).part(0, top, None, rows)
    plate.fill(f"on {hue}")
    plate.centred(rows // 2, mark, "bold base")


def break_up(within: Area, place: Area, progress: float) -> None:
    """The card painted there cracks, and its pieces fly apart and vanish."""
    if progress <= 0:
        return
    card = lifted(place)
    for row in card.canvas.rows:
        # Scraps of words would be read as other words.
        row.chars = ["░" if char.isalnum() or not char else char for char in row.chars]
    for y in range(card.height):
        for x in range(-(y % _SHARD_WIDTH), card.width, _SHARD_WIDTH):
            lasts = 0.4 + 0.06 * ((x * 7 + y * 13) % 10)
            if progress < lasts:
                sideways = round((x + 1 - card.width / 2) * progress * 0.7)
                down = round(progress * progress * lasts * 4)
                shard = card.part(x, y, _SHARD_WIDTH, 1)
                paste(within, shard, place.left + shard.left + sideways, place.top + y + down)


def last_blow(within: Area, loser: Area, word: str, line: Line, progress: float) -> None:
    """All but the loser fades, and a band opens with a large word and a line under it."""
    if progress <= 0:
        return
    kept = copied(loser)
    _fade(within)
    band = within.middle(within.width, round(7 * stage(progress, 0.1, 0.3)))
    band.fill("on base")
    for y in (0, band.height - 1):
        band.row(y).fill("bad", "━")
    if band.height == 7:
        big_text(band.middle(big_width(word) + 2).part(0, 1, None, 3), word, ["bad"])
        band.centred(5, line, "bold")
    if not band.top - loser.height < loser.top < band.top + band.height:
        paste(within, kept, loser.left, loser.top)


def _fade(area: Area) -> None:
    columns = slice(area.left, area.left + area.width)
    for row in area.canvas.rows[area.top : area.top + area.height]:
        row.styles[columns] = ["faint on base"] * area.width


def _eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def _doubled_centre(area: Area) -> Offset:
    return Offset(2 * area.left + area.width, 2 * area.top + area.height)


def _move(within: Area, sprite: Area, source: Area, target: Area, share: float) -> None:
    """Put the sprite that share of the way between two middles, keeping it on the table."""
    (x0, y0), (x1, y1) = _doubled_centre(source), _doubled_centre(target)
    left = round((x0 + (x1 - x0) * share - sprite.width) / 2)
    top = round((y0 + (y1 - y0) * share - sprite.height) / 2)
    left = max(within.left, min(left, within.left + within.width - sprite.width))
    top = max(within.top, min(top, within.top + within.height - sprite.height))
    paste(within, sprite, left, top)


def _touching(card: Area, target: Area) -> Area:
    """Where the card is squarely against the target's nearer edge, and hides no more of it."""
    across, down = _doubled_centre(target) - _doubled_centre(card)
    if abs(down) >= card.height + target.height:
        overlap = target.height > 2
        left = target.left + (target.width - card.width) // 2
        top = target.top - card.height + overlap if down > 0 else target.region.bottom - overlap
    else:
        left = target.left - card.width + 2 if across > 0 else target.region.right - 2
        top = card.top
    return Area(card.canvas, left, top, card.width, card.height)


def token(text: str, hue: str) -> Span:
    """A few words on a plate of colour."""
    return f" {text} ", f"bold base on {hue}"


def fly(within: Area, line: Line, source: Area, target: Area, progress: float) -> None:
    """A line of text on its way between two areas, for what has no card: a point, or a rock."""
    if 0 < progress < 1:
        words = Area.blank(width_of(line), 1)
        words.text(0, 0, line)
        _move(within, words, source, target, _eased(progress))
