"""Each player's record, as lines for a pager."""

from collections.abc import Sequence

from rich.cells import set_cell_size

from cardgames_tui.link.history import Score, Standing
from cardgames_tui.ui.canvas.lines import Line, Span, shortened
from cardgames_tui.ui.canvas.parts.meter import meter

NAME_WIDTH, BAR_WIDTH = 30, 16


def record_lines(standings: Sequence[Standing], width: int) -> list[Line]:
    if not standings:
        return ["", "Records begin with the first finished game."]
    lines: list[Line] = ["", [(f"{'':{NAME_WIDTH}}{'won':>7}{'lost':>7}{'drawn':>7}", "dim")]]
    for standing in standings:
        lines.append(_row(standing.name, standing.score, "bold", "accent"))
        lines += [_row(f"  against {name}", one, "dim", "teal") for name, one in standing.against]
        lines.append("")
    return lines


def _row(name: str, score: Score, style: str, hue: str) -> list[Span]:
    label = set_cell_size(shortened(name, NAME_WIDTH), NAME_WIDTH)
    return [
        (f"{label}{score.won:>7}{score.lost:>7}{score.drawn:>7}   ", style),
        *meter(score.won, score.played, BAR_WIDTH, hue, chars="■·"),
        (f"{score.won / score.played:>6.0%}", style),
    ]
