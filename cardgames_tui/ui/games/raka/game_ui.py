from typing import TYPE_CHECKING

from cardgames_tui.ui.games.game_ui import CardArt, GameUI
from cardgames_tui.ui.games.raka.menu_art import MENU_ART

if TYPE_CHECKING:
    from cardgames_tui.games.raka.rules.view import RakaView
    from cardgames_tui.ui.games.board import Board
    from cardgames_tui.ui.games.in_words import InWords


def _board() -> "type[Board[RakaView]]":
    from cardgames_tui.ui.games.raka.board import RakaBoard

    return RakaBoard


def _words() -> "InWords[RakaView]":
    from cardgames_tui.ui.games.raka.in_words import WORDS

    return WORDS


def _card_art() -> CardArt:
    from cardgames_tui.ui.games.raka.card_art import card_art

    return card_art


RAKA = GameUI(menu_art=MENU_ART, board=_board, words=_words, card_art=_card_art)
