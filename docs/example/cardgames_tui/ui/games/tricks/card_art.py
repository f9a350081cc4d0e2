from cardgames_tui.engine.listing import Summary
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text


def card_art(area: Area, card: Summary, entry: object) -> None:
    big_text(area, card.title, ["teal"])
