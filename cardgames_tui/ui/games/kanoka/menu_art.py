from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kanoka.art import paint_disc
from cardgames_tui.ui.menu_art import MenuArt


def _paint(area: Area) -> None:
    fitting = (
        rows for rows in (13, 11, 9) if rows + 2 <= area.height and 4 * rows + 10 <= area.width
    )
    rows = next(fitting, 7)
    area = area.middle(4 * rows + 10, rows)
    paint_disc(area.part(0, 0, 2 * rows + 1), "135")
    area.centred(rows // 2, "vs", "bold dim")
    paint_disc(area.part(2 * rows + 9, 0), "274")


MENU_ART = MenuArt(_paint, "sea", "◉○")
