"""A player's line: kariqo, the dice, and the cards that are not on the field."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kari_ta.rules.events import Rolled
from cardgames_tui.games.kari_ta.rules.rounds import DIE
from cardgames_tui.games.kari_ta.rules.view import KariTaView
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, shortened, width_of
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.games.kari_ta.cursor import Spot
from cardgames_tui.ui.games.kari_ta.faces import Spans, fitting
from cardgames_tui.ui.games.kari_ta.tableau import Tableau
from cardgames_tui.ui.games.scene import Scene
from cardgames_tui.ui.look.palette import SEAT_HUES

_PLACES = ("first", "second", "third", "fourth")
_DICE_STOP_AT = 0.4
_DOT = (" · ", "faint")


def paint_player(
    area: Area,
    tableau: Tableau,
    scene: Scene[KariTaView],
    seat: Seat,
    full: int,
    clan: str,
    is_custom: bool,
) -> None:
    side, hue, spot = tableau.view.sides[seat], SEAT_HUES[seat], Spot("player", seat)
    name_width = min(area.width // 3, max(map(width_of, tableau.names)))
    turn = tableau.view.turn if scene.event is None else None
    area.text(0, 0, "▸" if turn and turn.active == seat else "", "bold accent")
    style = f"bold base on {hue}" if spot in tableau.aimed else f"bold {hue}"
    area.text(1, 0, shortened(tableau.names[seat], name_width), "dim" if side.out else style)
    if side.out:
        area.text(name_width + 2, 0, "is out of the game", "dim")
        return

    now = side.kariqo
    coming = tableau.forecast.kariqo[seat] if tableau.forecast else now
    draining = max(scene.before.sides[seat].kariqo - now, now - coming)
    bar = meter(min(now, coming), full, area.width // 5 - 1 - name_width // 4, hue, draining)
    line = [*bar, (f" {max(0, now)}", "bold"), (" kariqo", "dim")]
    if coming != now:
        fate = f" → {coming}" if coming > 0 else " → out"
        line.append((fate, "bold bad" if coming < now else "bold good"))
    if side.shield:
        line.append((f" shield {side.shield}", "ice"))
    end = area.text(name_width + 2, 0, line)
    tableau.place(spot, area.part(0, 0, end))

    cards = (
        *(("custom", "bold accent"), _DOT) * is_custom,
        (f"hand {side.hand}", "dim"),
        _DOT,
        (f"deck {side.deck}", "dim" if side.deck > 2 else "bad"),
    )
    spent = (_DOT, ("effect spent", "violet")) * side.effect_spent
    titles = [(_DOT, (clan, hue)), ()] if area.width > 100 else [()]
    ways = [(*dice, *cards, *spent, *title) for dice in _dice(scene, seat) for title in titles]
    area.right(0, fitting([*ways, cards], area.width - end - 1))


def _dice(scene: Scene[KariTaView], seat: Seat) -> list[Spans]:
    """Ways to say it, from the fullest down to nothing."""
    view, rolling = scene.view, isinstance(scene.event, Rolled)
    if not view.rolls or seat not in view.order:
        return [()]
    if rolling and scene.progress < _DICE_STOP_AT:
        face = (int(scene.progress * 25) * 7 + seat * 11) % DIE + 1
        return [(("rolls ", "dim"), (f" {face:>2} ", "bold base on accent"), _DOT), ()]
    first, *again = view.rolls[seat]
    place: Span = (f"goes {_PLACES[view.order.index(seat)]}", "bold accent" if rolling else "text")
    rolls = [f"tied on {first}, then rolled {again[-1]}: "] if again else [f"rolled {first}: "]
    return [*(((roll, "dim"), place, _DOT) for roll in rolls), (place, _DOT), ()]
