"""A round robin's table, with everybody's result against everybody."""

from cardgames_tui.competition import words
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Progress
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, width_of
from cardgames_tui.ui.screens.night.names import fitted, hue, initials, widest

PLACE, SHORT_NAME, FIGURES = 5, 11, 17
USUAL_CELL, LONGEST_HEAD = 7, 8


def height_of(progress: Progress) -> int:
    """At its roomiest."""
    return 2 * len(progress.names) + 1


def paint_standings(area: Area, progress: Progress, lit: Pairing | None) -> None:
    order, count = list(progress.places), len(progress.names)
    remarks = {one: words.remark(progress, one) for one in order}
    room = area.width - PLACE - FIGURES - 1
    remark = max(len(one) + 2 if one else 0 for one in remarks.values())
    remark *= 2 * count + remark + SHORT_NAME <= room
    name = min(max(widest(progress) + 1, SHORT_NAME), room - 2 * count - remark)
    roomy = max(USUAL_CELL, *(width_of(head) + 2 for head in initials(progress, LONGEST_HEAD)))
    cell = min(roomy, (room - name - remark) // count)
    pitch = 2 if height_of(progress) <= area.height else 1
    area = area.middle(PLACE + name + FIGURES + cell * count + remark + 1, pitch * count + 1)
    grid = PLACE + name + FIGURES
    area.text(PLACE + name, 0, "  W  D  L  Pts", "dim")
    # Two spaces tell where a heading of two words ends.
    heads = initials(progress, cell - (2 if cell > USUAL_CELL else 1))
    for at, other in enumerate(order):
        area.text(grid + cell * at, 0, heads[other].center(cell), hue(other))
    for at, one in enumerate(order):
        row, record = area.row(pitch * (at + 1)), progress.records[one]
        plays = lit is not None and one in lit.sides
        row.fill("on raised" if plays else "on panel" if pitch > 1 or at % 2 == 0 else "")
        place = progress.places[one]
        leads = place == 1 and record.points > 0
        row.text(
            0,
            0,
            [
                ("▸" if plays else " ", "bold accent"),
                (f"{place:>2}", "bold accent" if leads else "dim"),
            ],
        )
        out = one in progress.withdrawn
        row.text(PLACE, 0, fitted(progress, one, name - 1), "dim" if out else f"bold {hue(one)}")
        figures = f"{record.won:>3}{record.drawn:>3}{record.lost:>3}"
        row.text(PLACE + name, 0, [(figures, "text"), (f"{record.points:>5}", "bold accent")])
        for column, other in enumerate(order):
            text, style = _result(progress, one, other)
            row.text(grid + cell * column, 0, text.center(cell), style)
        row.text(grid + cell * count + 1, 0, remarks[one] * bool(remark), "dim")


def _result(progress: Progress, entrant: int, other: int) -> Span:
    if entrant == other:
        return "■", "faint"
    met = next((one for one in progress.records[entrant].pairings if other in one.sides), None)
    if met is None:
        return "·", "faint"
    if met.is_drawn:
        return "D", "sand"
    return ("W", "bold good") if met.winner == entrant else ("L", "bad")
