"""What the menu lists under the games. Each is imported only when it is opened."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.screens.canvas_page import CanvasPage

if TYPE_CHECKING:
    from cardgames_tui.ui.app import CardGamesApp


@dataclass(frozen=True, slots=True)
class Tool:
    key: str
    title: str
    about: tuple[str, ...]
    open: Action


def tools(app: "CardGamesApp") -> list[Tool]:
    """Those that touch this machine's files are only for its own user."""
    about = ("Themes, colours and ASCII,", "motion and speed, and your own keys.")
    settings = Tool("s", "Settings", about, partial(_open_settings, app))
    if not app.library.has_files:
        return [settings]
    history = (
        "Every game that you have played.",
        "Replay one with all the cards shown,",
        "find its turning point, see the records.",
    )
    workshop = ("Make a deck of your own,", "or change a copy of one of ours.")
    return [
        Tool("h", "History", history, partial(_open_history, app)),
        Tool("w", "Deck workshop", workshop, partial(_open_workshop, app)),
        settings,
    ]


def _open_settings(app: "CardGamesApp") -> None:
    if isinstance(app.screen, CanvasPage):
        app.screen.show_settings()


def _open_history(app: "CardGamesApp") -> None:
    from cardgames_tui.ui.screens.history.screen import HistoryScreen

    app.turn_to(HistoryScreen(app.library))


def _open_workshop(app: "CardGamesApp") -> None:
    from cardgames_tui.ui.screens.workshop import open_workshop

    open_workshop(app)
