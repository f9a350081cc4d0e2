from typing import TYPE_CHECKING

from cardgames_tui.ui.games.game_ui import CardArt, GameUI
from cardgames_tui.ui.games.kata import menu_art

if TYPE_CHECKING:
    from cardgames_tui.games.kata.rules.view import BasicView, FightView
    from cardgames_tui.ui.games.board import Board
    from cardgames_tui.ui.games.in_words import InWords


def _showdown_board() -> "type[Board[FightView]]":
    from cardgames_tui.ui.games.kata.board import ShowdownBoard

    return ShowdownBoard


def _basic_board() -> "type[Board[BasicView]]":
    from cardgames_tui.ui.games.kata.basic_board import BasicBoard

    return BasicBoard


def _words() -> "InWords[BasicView | FightView]":
    from cardgames_tui.ui.games.kata.in_words import WORDS

    return WORDS


def _card_art() -> CardArt:
    from cardgames_tui.ui.games.kata.card_art import card_art

    return card_art


SHOWDOWN = GameUI(
    menu_art=menu_art.SHOWDOWN, board=_showdown_board, words=_words, card_art=_card_art
)
BASIC = GameUI(menu_art=menu_art.BASIC, board=_basic_board, words=_words, card_art=_card_art)
