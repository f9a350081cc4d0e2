"""One folder a game."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.menu_art import MenuArt

if TYPE_CHECKING:
    from cardgames_tui.ui.in_words import InWords
    from cardgames_tui.ui.screens.play.screen import GameScreen


def screen_for(info: GameInfo) -> "type[GameScreen[Any]]":
    """The module's SCREEN, or for a variant the name that it has in the game's `game.py`."""
    module = import_module(f"{__name__}.{info.package}.screen")
    screen: type[GameScreen[Any]] = getattr(module, info.variant.upper() or "SCREEN")
    return screen


def words_for(info: GameInfo) -> "InWords":
    words: InWords = import_module(f"{__name__}.{info.package}.in_words").WORDS
    return words


def menu_art_for(info: GameInfo) -> MenuArt:
    module = import_module(f"{__name__}.{info.package}.menu_art")
    art: MenuArt = getattr(module, info.variant.upper() or "MENU_ART")
    return art
