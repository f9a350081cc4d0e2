"""Offers a game's guided version the first time that the game is chosen."""

from typing import TYPE_CHECKING

from cardgames_tui.games import GameInfo
from cardgames_tui.link.profile import Teaches
from cardgames_tui.ui.widgets.dialog import Dialog, Option

if TYPE_CHECKING:
    from cardgames_tui.ui.page import Page


def _setting(info: GameInfo) -> str:
    return f"introduced.{info.id}"


def open_lesson(page: "Page", info: GameInfo) -> None:
    shell = page.shell
    if isinstance(shell.profile, Teaches):
        shell.profile.remember(_setting(info), True)
        shell.open_game(shell.profile.lesson(info.id))


def choose_game(page: "Page", info: GameInfo) -> None:
    shell, profile = page.shell, page.shell.profile

    def set_up() -> None:
        profile.remember(_setting(info), True)
        shell.open_setup(info)

    known = profile.setting(_setting(info)) or profile.setting(f"setup.{info.id}")
    if known or not isinstance(profile, Teaches):
        shell.open_setup(info)
        return
    options = [
        Option("Teach me, in a short guided game", lambda: open_lesson(page, info)),
        Option("No thanks, set up a real game", set_up),
    ]
    text = "A coach can show you how it goes, one move at a time."
    page.show_overlay(Dialog(f"New to {info.title}?", options, page.close_overlay, text))
