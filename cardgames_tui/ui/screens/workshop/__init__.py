"""The deck workshop: the shelf is the page, and a deck, a card or a search lies over it."""

from typing import TYPE_CHECKING

from cardgames_tui.ui.shell import Shell

if TYPE_CHECKING:
    from cardgames_tui.decks.draft import Draft


def open_workshop(shell: Shell, draft: "Draft | None" = None) -> None:
    from cardgames_tui.ui.screens.workshop.shelf import ShelfScreen

    shell.turn_to(ShelfScreen(draft))
