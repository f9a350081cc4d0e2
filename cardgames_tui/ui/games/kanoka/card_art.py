from cardgames_tui.engine.listing import Summary
from cardgames_tui.games.kanoka.rules.cards import Trait
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.games.kanoka.art import paint_disc


def card_art(area: Area, card: Summary, trait: Trait | None) -> None:
    if trait is None:
        paint_disc(area, card.title)
    else:
        big_text(area, str(trait.digit), ["accent"])
