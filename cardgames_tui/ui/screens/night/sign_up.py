"""The list of who has entered, on a server."""

from cardgames_tui.competition import words
from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Progress
from cardgames_tui.link.competition import ENTRANTS
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, width_of, wrapped
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.screens.night.names import hue

ROWS = ENTRANTS[-1] // 2


def height_of(progress: Progress) -> int:
    return ROWS + 5


def paint_sign_up(area: Area, progress: Progress, lit: Pairing | None) -> None:
    competition, most = progress.competition, progress.terms.entrants[-1]
    title = [(f" {len(progress.names)} of up to {most} have signed up ", "dim")]
    inside = box(area.middle(96, height_of(progress)), title=title).inset(1, 0)
    terms = wrapped(" · ".join(words.agreed(progress.terms)), inside.width)[:3]
    for y, text in enumerate(terms, start=inside.height - len(terms)):
        inside.centred(y, text, "teal")
    for at in range(most):
        row = inside.part(at // ROWS * inside.width // 2, at % ROWS, inside.width // 2 - 1, 1)
        line: list[Span] = [(f"{at + 1:>2}  ", "dim"), ("·", "faint")]
        if at < len(competition.entrants):
            one = competition.entrants[at]
            line[1] = (one.name, f"bold {hue(at)}")
            role = "away" if at in competition.away else "organiser" * (at == competition.organiser)
            for fact in filter(None, (role, one.deck)):
                line += [(f"  {fact}", "dim")] * (width_of([*line, fact]) + 2 <= row.width)
        row.text(0, 0, line)
