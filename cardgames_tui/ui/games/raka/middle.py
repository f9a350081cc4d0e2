"""The middle of the table: one attack weighed up, its chain, and the list of choices."""

from collections.abc import Callable
from functools import partial

from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.raka.rules.cards import face
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.view import Fight, Link, RakaView
from cardgames_tui.games.raka.text.verdicts import unanswered, verdict
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, called, width_of
from cardgames_tui.ui.canvas.parts.list_row import list_row
from cardgames_tui.ui.canvas.parts.scrolling import first_shown
from cardgames_tui.ui.games.raka.art import chip
from cardgames_tui.ui.games.raka.cursor import CardCursor
from cardgames_tui.ui.games.raka.players import NAME_WIDTH
from cardgames_tui.ui.look.palette import SEAT_HUES

ARROW = 8
_RESULTS = {
    "miss": (" MISS ", "bold base on dim"),
    "armor": (" STOPPED BY ARMOR ", "bold base on ice"),
    "hit": (" HIT! ", "bold base on bad"),
    "knock_out": (" KNOCKED OUT! ", "bold base on bad"),
}


def duel_line(
    catalogue: Catalogue,
    view: RakaView,
    fight: Fight,
    reach: float = 1,
    result: str = "",
    *,
    settled: bool = False,
    previews: bool = True,
) -> list[Span]:
    """Attacker, arrow, target, and what would happen or just has. `reach` grows the arrow.

    An attack is `settled` once everybody has passed.
    """
    attack, defense = catalogue.strengths(view.sides, fight)
    stopped = bool(fight.chain) and fight.chain[-1].kind == "stop"
    shaft = ("═" if fight.chain else "─") * round((ARROW - 1) * reach)
    arrow = f"{shaft}{'╳' if stopped else '▶'}".ljust(ARROW)
    if stopped or result:
        words = _RESULTS.get(result, (" STOPPED ", "bold base on ice"))
    elif not previews:
        words = ("", "")
    else:
        lands = catalogue.result(view.sides, fight) in ("hit", "knock_out")
        style = "bad" if fight.target == view.seat else "good"
        would = (unanswered if settled else verdict)(catalogue, view, fight)
        words = (would, f"bold {style}" if lands else "text")
    return [
        _name(catalogue, fight.attacker),
        (f" ({attack}) ", "bold"),
        (arrow, "bold accent" if fight.chain else "dim"),
        (" ", ""),
        _name(catalogue, fight.target),
        (f" ({defense})  ", "bold"),
        words,
    ]


def paint_chain(area: Area, catalogue: Catalogue, chain: tuple[Link, ...], lit: int) -> None:
    """The links in order, scrolled to keep the lit one in sight."""
    first = max(0, min(lit, len(chain) - 1) - area.height + 1)
    for y, at in enumerate(range(first, min(len(chain), first + area.height))):
        if at == lit:
            area.row(y).fill("on raised")
        number = (f"{'└' if at else ' '}{at + 1} ", "bold accent" if at == lit else "dim")
        line = [number, *_link(catalogue, chain[at])]
        # The headline names the target too.
        area.text(0, y, line if width_of(line) <= area.width else line[:-2])


def _link(catalogue: Catalogue, link: Link) -> list[Span]:
    who = _name(catalogue, link.seat)
    target = [("", "") if link.target is None else _name(catalogue, link.target)]
    if link.card is None:
        return [who, (" attacks ", "text"), *target]
    rule = catalogue[link.card]
    deeds = {"stop": "stops it", "redirect": "→ ", "counter": "→ "}
    deed = deeds.get(link.kind, f"+{rule.amount} hp")
    return [
        who,
        (" ", ""),
        chip(face(link.card)),
        (f" {rule.name}", "text"),
        (f" {deed}", "text"),
        *target,
    ]


def _name(catalogue: Catalogue, seat: Seat) -> Span:
    return called(catalogue.names, seat, NAME_WIDTH), f"bold {SEAT_HUES[seat]}"


def paint_options(area: Area, cursor: CardCursor, on_click: Callable[[Move], object]) -> None:
    options = cursor.ways
    first = first_shown(len(options), area.height, cursor.way)
    shown = options[first : first + area.height]
    for y, choice in enumerate(shown):
        at, row = first + y, area.row(y)
        key = f"{at + 1 if at < 9 else ' '} " if cursor.in_battle else ""
        label = choice.label + " ×" * bool(choice.refusal)
        list_row(row, key + label, focused=at == cursor.way, style="dim" if choice.refusal else "")
        row.on_click(partial(on_click, choice.move))
    if first:
        area.right(0, f" ▲{first}", "accent")
    if below := len(options) - first - len(shown):
        area.right(area.height - 1, f" ▼{below}", "accent")
