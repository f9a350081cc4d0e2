"""A player's units."""

from functools import lru_cache

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import listed
from cardgames_tui.games.kari_ta.rules import moves
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.games.kari_ta.rules.pieces import Unit, numbered
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, width_of
from cardgames_tui.ui.canvas.parts.box import DASHED, box
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.faces import Face, Numbers, Spans, fitting
from cardgames_tui.ui.games.kari_ta.gists import wordings
from cardgames_tui.ui.games.kari_ta.layout import narrowest, spread, widest
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.look.palette import SEAT_HUES

_NARROWEST, _ROOMY = 14, 5
"""A width, and a height with room for a line about equipment."""
_STANCES = {"defend": ("defends", "bold ice"), "hold": ("holds", "dim")}


def paint_field(area: Area, tableau: Tableau, seat: Seat) -> None:
    pieces, units = tableau.lineup.units(tableau.view, seat), tableau.view.sides[seat].units
    if not pieces:
        box(area, "raised", edges=DASHED)
        area.centred((area.height - 1) // 2, fitting(_lessons(tableau, seat), area.width - 2))
        return
    names = {ref.id: str(ref) for ref in numbered([unit.ref for unit in units])}
    widths = narrowest([names.get(one.id, one.name) for one in pieces], area, _NARROWEST)
    if sum(widths) > area.width:
        widths = [area.width // len(pieces)] * len(pieces)
    for at, place in spread(area, widths, widest(area)).items():
        tableau.places[Spot("field", pieces[at].id)] = place
    for unit in units:
        spot = Spot("field", unit.id)
        place, face = tableau.places[spot], _face(tableau, unit, names[unit.id])
        # Under a name of two lines, its ability needs the bottom edge more.
        if area.height < _ROOMY and not face.footers and width_of(face.name) + 2 <= place.width:
            face = face._replace(footers=tuple((one,) for one in _carried(_gear(unit))))
        tableau.put(spot, place, face)


def _gear(unit: Unit) -> tuple[str, ...]:
    return tuple(one.card for one in unit.equipment)


def _carried(gear: tuple[str, ...]) -> list[Span]:
    ways = [f"◆ {listed(gear)}", "◆ Equipped", "Equipped"] if gear else []
    return [(words, "sea") for words in ways]


def _lessons(tableau: Tableau, seat: Seat) -> list[Spans]:
    """An empty field has room to say what the game is about."""
    rivals = "your opponent" if len(tableau.names) == 2 else "the others"
    lesson = f"Play units here, and attack with them to bring {rivals} to 0 kariqo."
    if seat != tableau.near:
        lesson = f"With no units, {tableau.names[seat]} cannot divert an attack."
    return [((lesson, "dim"),), (("No units", "dim"),)]


def _face(tableau: Tableau, unit: Unit, name: str) -> Face:
    card = tableau.catalogue.card(unit.seat, unit.card)
    gear = _gear(unit)
    numbers = Numbers(
        (str(unit.attack), _compared(unit.attack, card.attack)),
        (str(max(0, unit.left)), "bold bad" if unit.damage else "bold"),
        (f"/{unit.kariqo}" * bool(unit.damage), "dim"),
        _fate(tableau, unit),
    )
    return Face(
        name,
        card,
        SEAT_HUES[unit.seat],
        tableau.state_of(Spot("field", unit.id)) or ("" if unit.ready else "resting"),
        numbers,
        _notes(card, gear, unit.shield),
        tuple(_orders(tableau, unit)),
        ("◆" * len(gear), "sea"),
        tableau.doomed(unit.id),
    )


@lru_cache(maxsize=256)
def _notes(card: Card, gear: tuple[str, ...], shield: int) -> tuple[Spans, ...]:
    """Its ability is the last thing to go."""
    texts: list[Spans] = [((text, "dim"),) for text in wordings(card)] or [()]
    shielded = ((f"Shield {shield}", "ice"),) * bool(shield)
    extras = [(*shielded, words) for words in _carried(gear)] or [shielded]
    both = [(*extra, *text) for text in texts[:2] for extra in extras[:1]]
    both += [(*extra, *text) for text in texts[1:] or texts for extra in extras]
    return tuple(filter(None, [*both, *texts]))


def _compared(value: int, printed: int) -> str:
    return "bold good" if value > printed else "bold bad" if value < printed else "bold"


def _fate(tableau: Tableau, unit: Unit) -> Span:
    """What the forecast leaves of its kariqo, if that is any different."""
    after = unit.left
    if forecast := tableau.forecast:
        # One that goes back to the hand, or out of the game with its player, is not killed.
        killed = forecast.lost.get(unit.ref) in ("fall", "be destroyed")
        after = 0 if killed else forecast.left.get(unit.id, after)
    return f"→{after}" * (after != unit.left), "bad" if after < unit.left else "good"


def _foes(tableau: Tableau, unit: Unit) -> tuple[list[str], bool]:
    """Whom it is paired with, and whether that is only preselected."""
    paired = [
        one.ref for one in tableau.units() if one.id in unit.diverts or unit.id in one.diverts
    ]
    turn = tableau.view.turn
    pairs = tableau.pairs if turn and turn.stage == "pair" else ()
    likely = [b if a.id == unit.id else a for a, b in pairs if unit.id in (a.id, b.id)]
    return list(map(tableau.name_of, paired + likely)), bool(likely)


def _orders(tableau: Tableau, unit: Unit) -> list[Spans]:
    """What the unit is doing, for the bottom edge of its card."""
    choice = tableau.cursor.choice if tableau.cursor else None
    move = choice.move if choice and not choice.refusal else None
    if isinstance(move, moves.Order) and move.unit.id == unit.id:
        whom = "" if move.target is None else f" {tableau.names[move.target]}"
        ways = (f"▸ {move.stance}{whom}", f"▸ hit{whom}", f"▸ {move.stance}")
        return [((way, "bold base on accent"),) for way in ways]
    if unit.stunned:
        return [(("stunned", "bold violet"),)]
    if unit.target == unit.seat:
        ways = (f"turned on {tableau.names[unit.seat]}", "turned back", "turned")
        return [((way, "bold violet"),) for way in ways]
    foes, likely = _foes(tableau, unit) if unit.order else ([], False)
    if foes:
        verb, hue = ("diverts", "ice") if unit.target is None else ("diverted by", "ember")
        first_words = listed(foe.split()[0] for foe in foes)
        ways = (f"{verb} {listed(foes)}", f"vs {listed(foes)}", f"vs {first_words}")
        style = "accent" if likely else f"bold {hue}"
        return [((way + "?" * likely, style),) for way in (*ways, verb.split()[0])]
    if unit.target is not None:
        name = (tableau.names[unit.target], f"bold {SEAT_HUES[unit.target]}")
        named = [((verb, "bold ember"), name) for verb in ("attacks ", "hits ", "→ ")]
        return [*named, (("attacks", name[1]),)]
    if unit.order:
        return [(("stood down", "dim") if unit.stood_down else _STANCES[unit.order],)]
    return [] if unit.ready else [(("just played", "dim"),), (("new", "dim"),)]
