"""Cards, and a row of them that scrolls when it does not fit."""

from collections.abc import Callable
from functools import partial
from math import ceil

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line
from cardgames_tui.ui.canvas.parts.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.scrolling import first_shown


def card(
    area: Area,
    hue: str,
    title: Line = "",
    footer: Line = "",
    *,
    focused: bool = False,
    playable: bool = True,
) -> Area:
    """Draw an empty card and return its face. Focus and refusal show in shape as well as colour."""
    if focused:
        face = box(area, "bold accent", title, HEAVY, footer)
    else:
        face = box(area, hue if playable else "faint", title, LIGHT if playable else DASHED, footer)
    face.fill("on raised" if focused else "on panel" if playable else "on base")
    return face


def card_back(area: Area, title: Line = "") -> None:
    card(area, "faint", title).fill("faint", "▒")


def fan(area: Area, count: int, width: int, focus: int | None) -> list[Area]:
    """Where each card of a hand goes, to be painted from the left.

    When they do not fit, all but the focused one grow narrow, and tuck their right edge under the
    next card.
    """
    if count * width <= area.width:
        pitch = width + (count * (width + 1) <= area.width + 1)
        return [area.part(at * pitch, 0, width) for at in range(count)]
    places, x = [], 0
    # The last card has no neighbour to hide its right edge.
    room = area.width - (focus != count - 1) - width * (focus is not None)
    narrow = count - (focus is not None)
    for at in range(count):
        pitch = width if at == focus else min(width - 1, ceil(room / narrow))
        places.append(area.part(x, 0, pitch + (at != focus)))
        if at != focus:
            room, narrow = room - pitch, narrow - 1
        x += pitch
    return places


def card_row(
    area: Area,
    count: int,
    card_width: int,
    focus: int = 0,
    on_click: Callable[[int], object] | None = None,
    gap: int = 1,
) -> list[tuple[int, Area]]:
    """Where each visible card goes, centred. Arrows count the cards scrolled out of sight."""
    pitch = card_width + gap
    fits = (area.width + gap) // pitch
    if count > fits:
        fits = max(1, (area.width - 6 + gap) // pitch)
    shown = min(count, fits)
    first = first_shown(count, shown, focus)
    left = (area.width - shown * pitch + gap) // 2
    places = [(first + at, area.part(left + at * pitch, 0, card_width)) for at in range(shown)]
    after = first + shown
    arrows = [
        (first - 1, area.part(left - 3, 0, 3), "◀", first),
        (after, area.part(left + shown * pitch - gap, 0, 3), "▶", count - after),
    ]
    for index, place, arrow, hidden in arrows:
        if hidden:
            place.centred(area.height // 2 - 1, arrow, "accent")
            place.centred(area.height // 2, str(hidden), "dim")
            if on_click:
                place.on_click(partial(on_click, index))
    if on_click:
        for index, place in places:
            place.on_click(partial(on_click, index))
    return places
