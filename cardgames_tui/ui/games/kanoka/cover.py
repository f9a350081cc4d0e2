from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.games.kanoka.art import paint_disc


def cover(area: Area) -> None:
    rows = 9 if area.height >= 11 and area.width >= 48 else 7
    area = area.middle(4 * rows + 10, rows)
    paint_disc(area.part(0, 0, 2 * rows + 1), "135")
    area.centred(rows // 2, "vs", "bold dim")
    paint_disc(area.part(2 * rows + 9, 0), "274")
