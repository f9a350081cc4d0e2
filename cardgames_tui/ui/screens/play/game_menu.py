"""The menu that Esc opens during a game."""

from collections.abc import Sequence
from functools import partial

from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.shell import Shell
from cardgames_tui.ui.widgets.dialogs import MenuDialog, SwitchDialog, question
from cardgames_tui.ui.widgets.menu import Item


class GameMenu(SwitchDialog):
    """The speed changes in place, and any other choice closes it."""

    def __init__(
        self, shell: Shell, title: str, extra: Sequence[Item], leave: Action, *, saved: bool
    ) -> None:
        self._closing_items = [*extra, *_ways_out(shell, leave)]
        text = shell.SAVED_NOTE if saved else "This game could not be saved: leaving will lose it."
        super().__init__(title, partial(self._choices, shell), text)

    def _choices(self, shell: Shell) -> list[Item]:
        closing = self._closing_items
        return [
            Item("Back to the game", self.action_close),
            Item(f"Animation speed: {shell.speed}", shell.step_speed),
            *(Item(label, partial(self.close_for, act)) for label, act, _ in closing if act),
        ]


def coach_menu(shell: Shell, title: str, skip: Action, leave: Action) -> MenuDialog:
    """Takes the place of the game's menu in a guided game."""
    items = [
        Item("Back to the guided game", lambda: None),
        Item("Skip it, and play a real game", skip),
        *_ways_out(shell, leave),
    ]
    text = "A guided game is not saved. It is always in the main menu, on g."
    return MenuDialog(title, items, text)


def resign_item(shell: Shell, name: str, resign: Action) -> Item:
    def ask() -> None:
        text = f"{name} gives up and loses this game."
        shell.show(question("Resign?", text, "No, play on", "Yes, resign", resign))

    return Item(f"Resign as {name}", ask)


def _ways_out(shell: Shell, leave: Action) -> list[Item]:
    return [
        Item("Settings", shell.show_settings),
        Item(shell.MENU_NAME, leave),
        Item("Quit", shell.exit),
    ]
