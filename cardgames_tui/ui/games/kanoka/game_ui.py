from typing import TYPE_CHECKING

from cardgames_tui.ui.games.game_ui import CardArt, GameUI
from cardgames_tui.ui.games.kanoka.menu_art import MENU_ART

if TYPE_CHECKING:
    from cardgames_tui.games.kanoka.rules.view import KanokaView
    from cardgames_tui.ui.games.board import Board
    from cardgames_tui.ui.games.in_words import InWords


def _board() -> "type[Board[KanokaView]]":
    from cardgames_tui.ui.games.kanoka.board import KanokaBoard

    return KanokaBoard


def _words() -> "InWords[KanokaView]":
    from cardgames_tui.ui.games.kanoka.in_words import WORDS

    return WORDS


def _card_art() -> CardArt:
    from cardgames_tui.ui.games.kanoka.card_art import card_art

    return card_art


KANOKA = GameUI(menu_art=MENU_ART, board=_board, words=_words, card_art=_card_art)
