"""One side of a duel: a disc and its sum, line by line."""

from cardgames_tui.engine.value import Value
from cardgames_tui.games.kanoka.rules.cards import Disc, Role, Trait
from cardgames_tui.games.kanoka.rules.forecast import spread
from cardgames_tui.games.kanoka.rules.scoring import BonusTables, Sum, Term
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.canvas.parts.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kanoka.art import hue_of, paint_disc

LINES, SUM_WIDTH = 3, 28
SMALLEST_DISC = 15


class Side(Value):
    title: str
    role: Role
    disc: Disc | None = None
    terms: Sum = ()
    counted: int = LINES
    """How many of the terms have been added so far."""
    adding: bool = False
    lit: bool = False
    foe_known: bool = True
    summed: bool = True
    """False leaves the total to the player."""
    worn: bool = False
    """The keep limit stops it from coming back."""
    words: tuple[str, ...] = ()
    """Shown in place of a sum."""


def disc_place(area: Area, role: Role) -> Area:
    """The two discs face each other. A panel too small for one stands in for it."""
    inside = area.inset(2, 1)
    width = min(2 * inside.height + 1, inside.width - SUM_WIDTH)
    if width < SMALLEST_DISC:
        return area
    return inside.part(inside.width - width if role == "offense" else 0, 0, width)


@stamped
def paint_side(area: Area, tables: BonusTables, side: Side) -> None:
    hue = hue_of(side.disc) if side.disc else "faint"
    edges = HEAVY if side.lit else LIGHT if side.disc else DASHED
    title = [(f" {side.title} ", "bold accent" if side.lit else "bold" if side.disc else "dim")]
    inside = box(area, "accent" if side.lit else hue, title, edges).inset(1)
    if side.disc is None:
        _paint_words(inside, side.words)
        return
    if (place := disc_place(area, side.role)) is not area:
        paint_disc(place, side.disc)
        beside = inside.width - place.width - 2
        inside = inside.part(0 if side.role == "offense" else place.width + 2, 0, beside)
    _paint_sum(inside.middle(inside.width, LINES + 4), tables.traits(side.disc), side)


def _paint_words(area: Area, words: tuple[str, ...]) -> None:
    area = area.middle(area.width, len(words))
    for y, line in enumerate(words):
        area.centred(y, line, "dim")


def _paint_sum(area: Area, traits: tuple[Trait, Trait], side: Side) -> None:
    y, spare = 0, area.height - LINES - 2
    for at, (term, trait) in enumerate(zip(side.terms, (None, *traits), strict=False)):
        done = at < side.counted
        style = "bold accent" if side.adding and at == side.counted - 1 else "" if done else "dim"
        amount, note = _amount(term, first=trait is None), _note(term, trait, side)
        room = area.part(0, y, area.width - width_of(amount) - 1)
        own_row = bool(spare and note) and width_of(f"{term.label}, {note}") > room.width
        beside = f", {note}" if note and not own_row else ""
        label = term.label
        if trait and trait.short and width_of(label + beside) > room.width:
            label = trait.short
        room.text(0, 0, [(label, style), (beside * done, "dim")])
        if done:
            area.right(y, amount, "dim" if amount == "–" else f"bold {style}")
            area.text(2, y + 1, note * own_row, "dim")
        y, spare = y + 1 + own_row, spare - own_row
    area.row(area.height - 2).fill("faint", "─")
    area.text(0, area.height - 1, side.role, "bold")
    if side.counted and side.terms:
        total = spread(side.terms[: side.counted]) if side.summed else "?"
        area.right(area.height - 1, total, "bold accent")


def _amount(term: Term, *, first: bool) -> str:
    if first:
        return str(term.amount)
    if term.swing:
        return f"{term.amount:+}±{term.swing}" if term.amount else f"±{term.swing}"
    return f"{term.amount:+}" if term.amount else "–"


def _note(term: Term, trait: Trait | None, side: Side) -> str:
    """Why a line gives what it does, or what else it might."""
    if trait is None:
        return ""
    if term.against:
        return f"against {term.against}"
    if term.rolled:
        return "rolled"
    if trait.kept_on_win == side.role:
        return "kept too often" if side.worn else "kept if it wins"
    bonus = trait.offense if side.role == "offense" else trait.defense
    if bonus.against and not side.foe_known:
        return ", ".join(f"{amount:+} vs {foe}" for foe, amount in bonus.against.items())
    return ""
