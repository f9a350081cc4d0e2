"""One folder a game, each with a `screen.py`, an `in_words.py` and a light `cover.py`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.drawing.area import Area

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


def paint_cover(info: GameInfo, area: Area) -> None:
    """A picture of the game, in at least 42 × 7 cells."""
    module = import_module(f"{__name__}.{info.package}.cover")
    getattr(module, info.variant or "cover")(area)
