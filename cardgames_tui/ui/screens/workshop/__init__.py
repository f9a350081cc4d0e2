"""The deck workshop."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardgames_tui.decks.draft import Draft
    from cardgames_tui.ui.app import CardGamesApp


def open_workshop(app: "CardGamesApp", draft: "Draft | None" = None) -> None:
    from cardgames_tui.ui.screens.workshop.deck_pane import DeckPane
    from cardgames_tui.ui.screens.workshop.screen import WorkshopScreen
    from cardgames_tui.ui.screens.workshop.shelf import Shelf

    screen = WorkshopScreen()
    screen.open(Shelf(screen, app.library))
    if draft is not None:
        screen.open(DeckPane(screen, draft))
    app.turn_to(screen)
