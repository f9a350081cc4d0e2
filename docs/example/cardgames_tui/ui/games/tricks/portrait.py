from cardgames_tui.engine.listing import Summary
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.widgets.big_text import big_text


def portrait(area: Area, card: Summary, entry: object) -> None:
    big_text(area, card.title, ["teal"])
