"""The menu that Esc opens during a game."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.dialogs import MenuDialog, SwitchDialog
from cardgames_tui.ui.widgets.menu import Item


def game_menu(shell: Shell, title: str, choices: Sequence[Item], *, saved: bool) -> MenuDialog:
    """The speed changes in place, and any other choice closes it."""

    def items() -> list[Item]:
        return [
            Item("Back to the game", lambda: menu.action_close()),
            Item(f"Animation speed: {shell.speed}", shell.step_speed),
            *(Item(label, partial(close_for, act)) for label, act, _ in choices if act),
        ]

    def close_for(action: Action) -> None:
        menu.close_for(action)

    text = shell.SAVED_NOTE if saved else "This game could not be saved: leaving will lose it."
    menu = SwitchDialog(title, items, text)
    return menu


def coach_menu(title: str, skip: Action, choices: Sequence[Item]) -> MenuDialog:
    """Takes the place of the game's menu in a guided game."""
    items = [
        Item("Back to the guided game", lambda: None),
        Item("Skip it, and play a real game", skip),
        *choices,
    ]
    text = "A guided game is not saved. It is always in the main menu, on g."
    return MenuDialog(title, items, text)
