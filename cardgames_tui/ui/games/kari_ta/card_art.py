from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.kari_ta.rules.cards import Card
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.kari_ta.art import WIDTH, paint_art

_BOTH = 3 * WIDTH + 2


def card_art(area: Area, card: Summary, entry: Card) -> None:
    """Both sizes where they fit, since whoever draws one should see the other."""
    if area.width >= _BOTH:
        both = area.middle(_BOTH)
        paint_art(both.part(_BOTH - WIDTH, 0), entry)
        area = both.part(0, 0, 2 * WIDTH)
    paint_art(area, entry, 2)
