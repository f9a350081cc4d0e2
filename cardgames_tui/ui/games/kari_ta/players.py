"""A player's line: kariqo, the dice, and the cards that are not on the field."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.events import Rolled
from cardgames_tui.games.kari_ta.rules.rounds import DIE
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, shortened, width_of
from cardgames_tui.ui.canvas.parts.meter import meter, rolling
from cardgames_tui.ui.canvas.parts.motion import stage
from cardgames_tui.ui.games.kari_ta.animation import LANDS_AT
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.look.palette import SEAT_HUES

_PLACES = ("1st", "2nd", "3rd", "4th")


def paint_player(
    area: Area, tableau: Tableau, scene: Scene[KariTaView], seat: Seat, full: int, clan: str
) -> None:
    side, hue, spot = tableau.view.sides[seat], SEAT_HUES[seat], Spot("player", seat)
    name_width = min(area.width // 8, max(map(width_of, tableau.names)))
    turn = tableau.view.turn if scene.event is None else None
    area.text(0, 0, "▸" if turn and turn.active == seat else "", "bold accent")
    style = f"bold base on {hue}" if spot in tableau.aimed else f"bold {hue}"
    area.text(1, 0, shortened(tableau.names[seat], name_width), "dim" if side.out else style)
    if side.out:
        area.text(name_width + 2, 0, "is out of the game", "dim")
        return

    before, after = scene.before.sides[seat].kariqo, scene.view.sides[seat].kariqo
    now = rolling(before, after, stage(scene.progress, LANDS_AT, 0.75))
    coming = tableau.forecast.kariqo[seat] if tableau.forecast else now
    bar = meter(min(now, coming), full, area.width // 5 - 1, hue, max(before - now, now - coming))
    line = [*bar, (f" {now}", "bold"), (" kariqo", "dim")]
    if coming != now:
        line.append((f" → {coming}", "bold bad" if coming < now else "bold good"))
    elif now != before:
        line.append((f" {after - before:+}", "bold bad" if after < before else "bold good"))
    if side.shield:
        line.append((f" ◊{side.shield}", "ice"))
    end = area.text(name_width + 2, 0, line)
    tableau.place(spot, area.part(0, 0, end))

    facts = [
        _dice(scene, seat),
        [(f"hand {side.hand}", "dim")],
        [(f"deck {side.deck}", "dim" if side.deck > 2 else "bad")],
        [("effect spent", "violet")] * side.effect_spent,
        [(clan, hue)] * (area.width > 100),
    ]
    shown: list[Span] = []
    for fact in filter(None, facts):
        longer = [*shown, (" · ", "faint"), *fact] if shown else fact
        shown = longer if end + 1 + width_of(longer) <= area.width else shown
    area.right(0, shown)


def _dice(scene: Scene[KariTaView], seat: Seat) -> list[Span]:
    view = scene.view
    if not view.rolls or seat not in view.order:
        return []
    if isinstance(scene.event, Rolled) and scene.progress < LANDS_AT:
        face = (int(scene.progress * 25) * 7 + seat * 11) % DIE + 1
        return [("rolls ", "dim"), (f" {face:>2} ", "bold base on accent")]
    style = "bold accent" if isinstance(scene.event, Rolled) else "text"
    rolls = ",".join(map(str, view.rolls[seat]))
    return [(f"rolled {rolls} ", "dim"), (_PLACES[view.order.index(seat)], style)]
