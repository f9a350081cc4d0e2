"""Cards, and a row of them that scrolls when it does not fit."""

from collections.abc import Callable
from functools import partial

from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.lines import Line
from cardgames_tui.ui.widgets.box import DASHED, HEAVY, LIGHT, box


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


def card_back(area: Area, title: Line = "", *, focused: bool = False) -> None:
    card(area, "faint", title, focused=focused).fill("faint", "▒")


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
    first = max(0, min(focus - shown // 2, count - shown))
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
