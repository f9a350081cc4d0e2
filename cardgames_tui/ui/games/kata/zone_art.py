"""The two zones, and the countdown between them."""

from cardgames_tui.engine.seats import Names
from cardgames_tui.games.kata.rules.cards import kind_of
from cardgames_tui.games.kata.rules.moves import ZONE_NAMES
from cardgames_tui.games.kata.rules.zones import Zone
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import called
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kata.art import PADLOCK, emblem_of
from cardgames_tui.ui.look.palette import SEAT_HUES

BIG_WORD_WIDTH = 31


@stamped
def paint_zone(area: Area, zone: Zone, number: int, names: Names, *, shout: bool) -> None:
    """`shout` is for a lock that has just landed."""
    if zone.top is None:
        inside = box(area, "faint", edges=DASHED)
        middle = (inside.height - 2) // 2
        inside.centred(middle, f"{ZONE_NAMES[number]} zone", "bold dim")
        inside.centred(middle + 1, f"keys {('above', 'below')[number]} a card", "dim")
        return
    if zone.locker is None:
        emblem, ink = emblem_of(zone.top), "base"
        inside = box(area, emblem.hue, edges=LIGHT)
        inside.fill(f"{ink} on {emblem.hue}")
        word, detail = zone.top.split()[0].upper(), kind_of(zone.top).lower()
    else:
        emblem, hue = PADLOCK, SEAT_HUES[zone.locker]
        ink = "base" if shout else hue
        inside = box(area, hue, edges=HEAVY)
        inside.fill(f"{ink} on {hue}" if shout else f"{ink} on panel")
        by = f"{zone.top.upper()}, by "
        word, detail = "LOCKED!", by + called(names, zone.locker, inside.width - len(by))
    large = inside.width >= BIG_WORD_WIDTH and inside.height >= 11
    inside = inside.middle(inside.width, 11 if large else 6)
    emblem.paint(inside.part(0, 0, None, 6 if large else 4), ink)
    if large:
        big_text(inside.part(0, 6, None, 3), word, [ink])
    else:
        inside.centred(4, " ".join(word), f"bold {ink}")
    inside.centred(9 if large else 5, detail, "bold text" if ink != "base" else ink)


def paint_count(gap: Area, centre: Area, count: int) -> None:
    """Where the gap between the zones is thin, the number borrows their edges."""
    place = gap if gap.height >= 3 else centre.middle(centre.width, 3)
    plate = place.middle(20, 3)
    plate.fill("on base")
    big_text(plate, f"- {count} -", ["faint", "faint", "accent", "faint", "faint"])


def paint_shout(gap: Area, text: str) -> None:
    if gap.height >= 3:
        big_text(gap, text, ["accent"])
    else:
        gap.fill("on accent")
        gap.centred(0, " ".join(text), "bold base")
