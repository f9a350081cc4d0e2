"""The menu that Esc opens during a game."""

from functools import partial
from typing import TYPE_CHECKING, Any

from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.messages import Resign
from cardgames_tui.ui.canvas.parts.dialog import Dialog, Option

if TYPE_CHECKING:
    from cardgames_tui.ui.screens.play.screen import GameScreen


def game_menu(screen: "GameScreen[Any]", seat: Seat | None) -> Dialog:
    """`seat` is the person at the keyboard, if that is clear."""
    shell, saved = screen.shell, screen.is_saved
    options = [
        Option("Back to the game", screen.close_overlay),
        Option(lambda: f"Animation speed: {shell.speed}", shell.step_speed),
        *shell.game_options(screen),
    ]
    if seat is not None:
        options.append(Option(f"Resign as {screen.names[seat]}", partial(_confirm, screen, seat)))
    options += [
        Option("Settings", screen.show_settings),
        Option(shell.MENU_NAME, screen.leave),
        Option("Quit", shell.exit),
    ]
    text = shell.SAVED_NOTE if saved else "This game could not be saved: leaving will lose it."
    return Dialog(screen.info.title, options, screen.close_overlay, text)


def _confirm(screen: "GameScreen[Any]", seat: Seat) -> None:
    def resign() -> None:
        screen.close_overlay()
        screen.link.send(Resign(seat))

    options = [Option("No, play on", screen.close_overlay), Option("Yes, resign", resign)]
    text = f"{screen.names[seat]} gives up and loses this game."
    screen.show_overlay(Dialog("Resign?", options, screen.close_overlay, text))
