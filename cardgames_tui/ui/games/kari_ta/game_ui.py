from typing import TYPE_CHECKING

from cardgames_tui.ui.games.game_ui import CardArt, GameUI
from cardgames_tui.ui.games.kari_ta.menu_art import MENU_ART

if TYPE_CHECKING:
    from cardgames_tui.games.kari_ta.rules.view import KariTaView
    from cardgames_tui.ui.games.board import Board
    from cardgames_tui.ui.games.in_words import InWords


def _board() -> "type[Board[KariTaView]]":
    from cardgames_tui.ui.games.kari_ta.board import KariTaBoard

    return KariTaBoard


def _words() -> "InWords[KariTaView]":
    from cardgames_tui.ui.games.kari_ta.in_words import WORDS

    return WORDS


def _card_art() -> CardArt:
    from cardgames_tui.ui.games.kari_ta.card_art import card_art

    return card_art


KARI_TA = GameUI(menu_art=MENU_ART, board=_board, words=_words, card_art=_card_art)
