"""A persona's face."""

from typing import TYPE_CHECKING

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.card_pictures import at_scale, paint_rows

if TYPE_CHECKING:
    from cardgames_tui.engine.persona import Persona

WIDTH, HEIGHT = 16, 6
SMALL_WIDTH = 8


def paint_portrait(area: Area, persona: "Persona", *, faded: bool = False) -> None:
    """At half, whole or twice its size, as fits. A row short, it loses its shoulders."""
    rows = persona.portrait
    if area.width >= 2 * WIDTH and area.height >= 2 * HEIGHT:
        rows = at_scale(rows, (), 2)
    elif area.width < WIDTH or area.height < HEIGHT - 1:
        rows = at_scale(persona.small_portrait, rows, 1)
    paint_rows(area, rows[: 2 * area.height], faded=faded)
