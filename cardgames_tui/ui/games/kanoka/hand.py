"""The discs in a hand, each with what it would do now."""

from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.forecast import Forecast, spread
from cardgames_tui.games.kanoka.rules.scoring import BonusTables
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.cards import card
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kanoka.art import hue_of, paint_disc

SMALL, MEDIUM, LARGE, HUGE = (12, 6), (12, 7), (18, 10), (21, 15)


@stamped
def paint_card(
    area: Area,
    tables: BonusTables,
    disc: Disc,
    key: str,
    result: Forecast | None,
    focused: bool,
    *,
    sums: bool = True,
) -> None:
    hue, (region, power) = hue_of(disc), tables.traits(disc)
    face = card(area, hue, key, focused=focused)
    if area.height >= HUGE[1]:
        paint_disc(face.part(0, 0, None, 9), disc)
        face = face.part(0, 9)
    elif area.height >= LARGE[1]:
        big_text(face.part(0, 0, None, 3), disc, (hue, "dim", "text"))
        face = face.part(0, 3)
    else:
        face.centred(0, [(disc[0], f"bold {hue}"), "  ", (disc[1], "dim"), "  ", (disc[2], "bold")])
        face = face.part(0, 1)
    for y, (trait, style) in enumerate(((region, hue), (power, "dim"))):
        fits = width_of(trait.name) <= face.width
        face.centred(y, trait.name if fits else trait.short or trait.name, style)
    if sums and face.height > 3:
        offense, defense = (
            spread(tables.terms(disc, role, None)) for role in ("offense", "defense")
        )
        worth = f"atk {offense}  def {defense}"
        face.centred(2, worth if len(worth) <= face.width else f"{offense} · {defense}")
    if result is not None:
        losing = result.attack is not None and any(result.losses())
        style = "bold" if result.attack is None else "bold bad" if losing else "bold good"
        face.centred(face.height - 1, result.headline(), style)
