"""How each game looks: one folder a game, and the parts that they share."""

from typing import TYPE_CHECKING, Any

from cardgames_tui.games import GameInfo
from cardgames_tui.ui.games.game_ui import GameUI
from cardgames_tui.ui.menu_art import MenuArt

if TYPE_CHECKING:
    from cardgames_tui.ui.games.in_words import InWords


def ui_for(info: GameInfo) -> GameUI[Any]:
    """A game that is not named here has the defaults."""
    match info.id:
        case "kanoka":
            from cardgames_tui.ui.games.kanoka.game_ui import KANOKA

            return KANOKA
        case "kari-ta":
            from cardgames_tui.ui.games.kari_ta.game_ui import KARI_TA

            return KARI_TA
        case "raka":
            from cardgames_tui.ui.games.raka.game_ui import RAKA

            return RAKA
        case "showdown":
            from cardgames_tui.ui.games.kata.game_ui import SHOWDOWN

            return SHOWDOWN
        case "kata-basic":
            from cardgames_tui.ui.games.kata.game_ui import BASIC

            return BASIC
    return GameUI()


def menu_art_for(info: GameInfo) -> MenuArt:
    return ui_for(info).menu_art


def words_for(info: GameInfo) -> "InWords[Any]":
    from cardgames_tui.ui.games.view_fields import field_by_field

    own = ui_for(info).words
    return own() if own else field_by_field(info.load().score_name)
