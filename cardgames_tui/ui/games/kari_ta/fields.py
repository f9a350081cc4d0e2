"""A player's units: as cards, or folded into one line."""

from typing import Literal

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.games.kari_ta.rules.pieces import MOST_UNITS, Unit, numbered
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Line, Span, cells, shortened, width_of
from cardgames_tui.ui.canvas.parts.box import DASHED, HEAVY, LIGHT, box
from cardgames_tui.ui.canvas.parts.stamp import stamped
from cardgames_tui.ui.games.kari_ta import art
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.layout import card_width, slots
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.games.kari_ta.words import face_text, titled
from cardgames_tui.ui.look.palette import SEAT_HUES

Mark = Literal["", "lit", "aimed"]

DOUBLE = "╔╗╚╝═║"
_NARROWEST_WORDS = 11


def paint_field(area: Area, tableau: Tableau, seat: Seat) -> None:
    units = tableau.view.sides[seat].units
    places = slots(area, len(units))
    if not units:
        empty = area.part(places[0].left - area.left, 0, MOST_UNITS * card_width(area))
        inside = box(empty, "raised", edges=DASHED) if area.height > 1 else area
        inside.centred((inside.height - 1) // 2, _lesson(tableau, seat), "dim")
        return
    for unit, place in zip(units, places, strict=False):
        (_paint_card if area.height > 1 else _paint_folded)(place, tableau, unit)
        tableau.place(Spot("field", unit.id), place)
    if area.height > 1:
        for place in places[len(units) :]:
            box(place, "raised", edges=DASHED)


def _lesson(tableau: Tableau, seat: Seat) -> str:
    """An empty field has room to say what the game is about."""
    if seat != tableau.near:
        return f"With no units, {tableau.names[seat]} cannot divert an attack."
    rivals = "your opponent" if len(tableau.names) == 2 else "the others"
    return f"Play units here, and attack with them to bring {rivals} to 0 kariqo."


def _paint_card(area: Area, tableau: Tableau, unit: Unit) -> None:
    spot, card = Spot("field", unit.id), tableau.catalogue.card(unit.seat, unit.card)
    mark: Mark = "lit" if spot in tableau.lit else "aimed" if spot in tableau.aimed else ""
    falling = tableau.falling and spot in tableau.aimed
    doing = [("× falls", "bold bad")] if falling else _doing(tableau, unit, area.width - 2)
    refs = numbered([one.ref for one in tableau.view.sides[unit.seat].units])
    twin = next((ref.twin for ref in refs if ref.id == unit.id), 0)
    fate = _fate(tableau, unit)
    _draw_card(area, unit, card, mark, tuple(doing), fate, twin=twin, falling=falling)


@stamped
def _draw_card(
    area: Area,
    unit: Unit,
    card: Card,
    mark: Mark,
    doing: Line,
    fate: tuple[Span, ...],
    *,
    twin: int,
    falling: bool,
) -> None:
    if mark == "lit":
        face = box(area, "bold accent", edges=HEAVY)
    elif mark == "aimed":
        face = box(area, "bold bad" if falling else "bold text", edges=DOUBLE)
    else:
        face = box(area, SEAT_HUES[unit.seat], edges=LIGHT if unit.ready else DASHED)
    face.fill("on raised" if mark == "lit" else "on panel")
    rim = area.inset(1)
    marks = [(f"◊{unit.shield}" * bool(unit.shield), "ice"), ("◆" * len(unit.equipment), "sea")]
    marks.insert(0, (f"#{twin}" * bool(twin), "bold"))
    rim.part(0, 0, rim.right(0, marks)).text(0, 0, titled(card), "bold")
    rim.centred(area.height - 1, doing)

    attack = [("atk ", "dim"), (str(unit.attack), _compared(unit.attack, card.attack))]
    gear = ", ".join(gear.card for gear in unit.equipment)
    scale = art.scale_for(face) if face.height >= art.HEIGHT + 2 else 0
    if not scale and face.height >= art.HEIGHT and face.width > art.WIDTH + _NARROWEST_WORDS:
        art.paint_art(face.part(0, 0, art.WIDTH, art.HEIGHT), card, faded=falling)
        face = face.part(art.WIDTH + 1, 0)
    if scale:
        width, height = scale * art.WIDTH, scale * art.HEIGHT
        art.paint_art(face.part(0, 0, width, height), card, scale, faded=falling)
        numbers = face.part(width + 1, scale - 1)
        numbers.text(0, 0, attack)
        numbers.text(0, 1, _kariqo(unit, fate, numbers.width))
        words = face.part(0, height)
    else:
        end = face.text(0, 0, attack)
        face.right(0, _kariqo(unit, fate, face.width - end - 1))
        words = face.part(0, 1)
    if gear:
        rows = max(1, words.height - bool(card.abilities or card.keywords))
        words = words.part(0, min(rows, words.part(0, 0, None, rows).paragraph(0, gear, "sea")))
    if words.height:
        words.paragraph(0, face_text(card, words.width, words.height), "dim")


def _compared(value: int, printed: int) -> str:
    return "bold good" if value > printed else "bold bad" if value < printed else "bold"


def _fate(tableau: Tableau, unit: Unit) -> tuple[Span, ...]:
    """What the forecast leaves of its kariqo, if that is any different."""
    if tableau.doomed(unit.id):
        return (("→×", "bold bad"),)
    after = tableau.forecast.left.get(unit.id, unit.left) if tableau.forecast else unit.left
    return ((f"→{after}", "bad" if after < unit.left else "good"),) * (after != unit.left)


def _kariqo(unit: Unit, fate: tuple[Span, ...], room: int) -> list[Span]:
    """As in "♥ 4/6→2", with less of it where there is less room."""
    left = [("♥ ", "ember"), (str(max(0, unit.left)), "bold bad" if unit.damage else "bold")]
    full, tight = (f"/{unit.kariqo}", "dim"), [("♥", "ember"), *left[1:]]
    options = ([*left, full, *fate], [*tight, full, *fate], [*tight, *fate])
    return next((line for line in options if width_of(line) <= room), tight)


def _foes(tableau: Tableau, unit: Unit) -> tuple[list[str], bool]:
    """Whom it is paired with, and whether that is only preselected."""
    paired = [
        one.card for one in tableau.units() if one.id in unit.diverts or unit.id in one.diverts
    ]
    turn = tableau.view.turn
    pairs = tableau.pairs if turn and turn.stage == "pair" else ()
    likely = [b.name if a.id == unit.id else a.name for a, b in pairs if unit.id in (a.id, b.id)]
    return paired + likely, bool(likely)


def _doing(tableau: Tableau, unit: Unit, room: int) -> list[Span]:
    """The unit's order, on the bottom edge of its card."""
    move = (
        tableau.cursor.choice.move if tableau.cursor and not tableau.cursor.choice.refusal else None
    )
    if isinstance(move, moves.Order) and move.unit.id == unit.id:
        whom = "" if move.target is None else f" {tableau.names[move.target]}"
        order = f"▸ {move.stance}{whom}"
        return [(order if width_of(order) <= room else f"▸ hit{whom}", "bold base on accent")]
    if unit.stunned:
        return [("stunned", "bold violet")]
    foes, likely = _foes(tableau, unit) if unit.order else ([], False)
    if foes:
        each = (room - 2 - likely - len(foes)) // len(foes)
        verb, hue = ("vs ", "ice") if unit.target is None else ("→ ", "ember")
        text = verb + "+".join(shortened(foe, each) for foe in foes) + "?" * likely
        return [(text, "accent" if likely else f"bold {hue}")]
    if unit.target is not None:
        name = tableau.names[unit.target]
        verb = "attacks " if width_of(name) + 8 <= room else "→ "
        return [(verb, "bold ember"), (name, f"bold {SEAT_HUES[unit.target]}")]
    if unit.order:
        return [("stood down", "dim") if unit.stood_down else _STANCES[unit.order]]
    return [] if unit.ready else [("just played", "dim")]


_STANCES = {"defend": ("defends", "bold ice"), "hold": ("holds", "dim")}


def _paint_folded(area: Area, tableau: Tableau, unit: Unit) -> None:
    """As in "Rakiki 1/6 def": attack, kariqo left, and the order."""
    spot = Spot("field", unit.id)
    area = area.part(0, 0, area.width - 1)
    area.fill("on raised" if spot in tableau.lit | tableau.aimed else "on panel")
    if unit.stunned or not unit.ready:
        order = (" zz" if unit.stunned else " new", "dim")
    elif unit.target is not None:
        name = tableau.names[unit.target]
        short = name[-1] if name[-1].isdigit() else "".join(cells(name)[:2])
        order = (f"→{short}", f"bold {SEAT_HUES[unit.target]}")
    else:
        order = {"defend": (" def", "ice"), "hold": (" –", "dim")}.get(unit.order or "", ("", ""))
    left = (str(max(0, unit.left)), "bad" if unit.damage else "")
    numbers = [(str(unit.attack), ""), ("♥", "ember"), left, order]
    room = area.right(0, [("◆" if unit.equipment else " ", "sea"), *numbers])
    doomed = tableau.doomed(unit.id) or (tableau.falling and spot in tableau.aimed)
    mark = "×" if doomed else "▸" * (spot in tableau.lit)
    area.part(0, 0, room).text(0, 0, mark + unit.card, "bad" if doomed else "dim")
