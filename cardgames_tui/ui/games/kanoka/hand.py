"""The discs in a hand, each with what it would do now."""

from cardgames_tui.games.kanoka.rules.cards import Disc, Role, Trait
from cardgames_tui.games.kanoka.rules.forecast import Forecast, spread
from cardgames_tui.games.kanoka.rules.scoring import BonusTables
from cardgames_tui.games.kanoka.text.listing import trait_summary
from cardgames_tui.ui.canvas.area import Area, CloseUp
from cardgames_tui.ui.canvas.lines import width_of, wrapped
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.cards import card
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kanoka.art import hue_of, paint_disc

SMALL, MEDIUM, LARGE, HUGE = (13, 6), (15, 8), (18, 10), (21, 16)
_CLOSE_UP_WIDTH, _CLOSE_UP_DISC_ROWS = 36, 7
_ROLES: tuple[Role, ...] = ("offense", "defense")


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
    face.centred(0, _name(region, face.width, 1), hue)
    face.part(0, 1, None, 2).paragraph(0, _name(power, face.width, 2), "dim", centred=True)
    for y, role in enumerate(_ROLES if sums else (), start=3):
        row = face.row(y).middle(len("defense 10/12"))
        row.text(0, 0, role, "dim")
        row.right(0, spread(tables.terms(disc, role, None)))
    if result is not None:
        losing = result.attack is not None and any(result.losses())
        style = "bold" if result.attack is None else "bold bad" if losing else "bold good"
        area.inset(1).centred(area.height - 1, result.headline(), style)


def close_up(tables: BonusTables, disc: Disc) -> CloseUp:
    """What each of its digits means. The sums are left to the table, which knows who gets help."""
    lines = []
    for trait, style in zip(tables.traits(disc), (f"bold {hue_of(disc)}", "bold"), strict=True):
        rows = wrapped(trait_summary(trait).text, _CLOSE_UP_WIDTH - 6)
        lines += [(f"{trait.digit} {trait.name}", style), *((f"  {row}", "dim") for row in rows)]
    lines.append((f"{disc[2]} Level", "bold"))

    def paint(area: Area) -> None:
        face = card(area, hue_of(disc), focused=True).inset(1)
        paint_disc(face.part(0, 0, None, _CLOSE_UP_DISC_ROWS), disc)
        for y, line in enumerate(lines, start=_CLOSE_UP_DISC_ROWS):
            face.text(0, y, [line])

    return CloseUp(paint, _CLOSE_UP_WIDTH, _CLOSE_UP_DISC_ROWS + len(lines) + 2)


def _name(trait: Trait, width: int, rows: int) -> str:
    """The deck's short name only where the full one would be cut."""
    whole_words = max(map(width_of, trait.name.split())) <= width
    fits = whole_words and len(wrapped(trait.name, width)) <= rows
    return trait.name if fits else trait.short or trait.name
