"""A game as a list of games shows it."""

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.games import menu_art_for

WORD_ROWS = 5


def game_card(area: Area, info: GameInfo) -> Area:
    """Draw its frame and its picture. Returns the room for words."""
    art = menu_art_for(info)
    inside = box(area, art.hue, [(f" {info.title} ", f"bold {art.hue}")]).inset(2)
    art.paint(inside.part(0, 0, None, inside.height - WORD_ROWS))
    return inside.part(0, inside.height - WORD_ROWS)


def blurb(area: Area, info: GameInfo) -> None:
    area.part(0, 0, None, 3).paragraph(0, info.tagline, centred=True)
    area.centred(3, info.player_counts(), "teal")
    area.centred(4, info.credit, "dim")
