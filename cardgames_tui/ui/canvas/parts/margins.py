"""Where the terminal is wider than a page, its margins are strewn with the page's motif."""

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.stamp import stamped


def paint_margins(area: Area, kept: int) -> None:
    """On both sides of the middle `kept` columns."""
    width, motif = (area.width - kept) // 2 - 1, area.canvas.motif
    if width >= 6:
        _paint_motif(area.part(0, 0, width), motif)
        _paint_motif(area.part(area.width - width, 0), motif)


@stamped
def _paint_motif(area: Area, motif: str) -> None:
    area.fill("raised")
    for turn, y in enumerate(range(0, area.height, 2)):
        for at, x in enumerate(range(1 + turn % 2 * 3, area.width - 1, 6)):
            area.text(x, y, motif[(at + turn) % len(motif)], "raised")
