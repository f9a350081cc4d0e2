"""One folder a game, each with `screen.py`, `in_words.py`, `portrait.py` and a light `cover.py`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.cover import Cover

if TYPE_CHECKING:
    from cardgames_tui.ui.in_words import InWords
    from cardgames_tui.ui.play.screen import GameScreen


def screen_for(info: GameInfo) -> "type[GameScreen[Any]]":
    """The module's SCREEN, or for a variant the name that it has in the game's `game.py`."""
    module = import_module(f"{__name__}.{info.package}.screen")
    screen: type[GameScreen[Any]] = getattr(module, info.variant.upper() or "SCREEN")
    return screen


def words_for(info: GameInfo) -> "InWords":
    words: InWords = import_module(f"{__name__}.{info.package}.in_words").WORDS
    return words


def cover_for(info: GameInfo) -> Cover:
    module = import_module(f"{__name__}.{info.package}.cover")
    cover: Cover = getattr(module, info.variant.upper() or "COVER")
    return cover
