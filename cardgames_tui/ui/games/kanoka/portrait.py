from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.kanoka.cards import Trait
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.games.kanoka.art import paint_disc
from cardgames_tui.ui.widgets.big_text import big_text


def portrait(area: Area, card: Summary, trait: Trait | None) -> None:
    if trait is None:
        paint_disc(area, card.title)
    else:
        big_text(area, str(trait.digit), ["accent"])
