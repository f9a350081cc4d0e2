"""A series' score in large figures, and who won each game."""

from cardgames_tui.competition.pairing import Pairing
from cardgames_tui.competition.progress import Progress
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.canvas.parts.box import HEAVY, LIGHT, box
from cardgames_tui.ui.screens.night.names import fitted, hue


def height_of(progress: Progress) -> int:
    return 14


def paint_scoreboard(area: Area, progress: Progress, lit: Pairing | None) -> None:
    pairing, count = progress.league[0][0], len(progress.names)
    width = min(30, area.width // count)
    area = area.middle(area.width, height_of(progress))
    plates = area.part(0, 0, None, 11).middle(width * count)
    games = [one for one in progress.competition.results if one.kind in ("won", "drawn")]
    for entrant in range(count):
        leads = progress.places[entrant] == 1 and pairing.wins[entrant] > 0
        plate = plates.part(width * entrant, 0, width).inset(1)
        plate = box(plate, hue(entrant) if leads else "faint", edges=HEAVY if leads else LIGHT)
        plate.centred(0, fitted(progress, entrant, plate.width), f"bold {hue(entrant)}")
        big_text(
            plate.part(0, 2, None, 6), str(pairing.wins[entrant]), [f"paint_{hue(entrant)}"], 2
        )
        plate.centred(8, "withdrew" * (entrant in pairing.gone), "dim")
    marks: list[Span] = [
        (" = ", "dim")
        if one.entrant is None
        else (f" {progress.names[one.entrant][:1]} ", f"bold {hue(one.entrant)}")
        for one in games
    ]
    to_come = 0 if pairing.end else max(1, progress.terms.best_of - len(games))
    area.centred(12, [("Games ", "dim"), *marks, *[(" ○ ", "faint")] * to_come])
