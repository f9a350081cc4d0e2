"""Everything that the screens and plain mode need from one game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from cardgames_tui.engine.value import Value
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.big_text import big_text, big_width, can_spell
from cardgames_tui.ui.canvas.parts.cards import card, card_back, card_row
from cardgames_tui.ui.menu_art import MenuArt

if TYPE_CHECKING:
    from cardgames_tui.engine.listing import Summary
    from cardgames_tui.ui.games.board import Board
    from cardgames_tui.ui.games.in_words import InWords

View = TypeVar("View")
CardArt = Callable[[Area, "Summary", Any], None]
"""Paints a card, given also its entry in the deck."""


def _list_board() -> "type[Board[Any]]":
    from cardgames_tui.ui.games.list_board import ListBoard

    return ListBoard


def _three_cards(area: Area) -> None:
    for at, place in card_row(area.middle(area.width, 7), 3, 11):
        if at == 1:
            big_text(card(place, "teal").middle(9, 3), "A", ["teal"])
        else:
            card_back(place)


def _title_as_art(area: Area, summary: "Summary", entry: object) -> None:
    if can_spell(summary.title) and big_width(summary.title) <= area.width:
        big_text(area, summary.title, ["teal"])
    else:
        card_back(area.middle(11))


USUAL_MENU_ART = MenuArt(_three_cards, "teal")


class GameUI(Value, Generic[View], kw_only=True):
    """The menu loads it, so each part that needs the rules is a function that imports it."""

    menu_art: MenuArt = USUAL_MENU_ART
    board: Callable[[], "type[Board[View]]"] = _list_board
    words: Callable[[], "InWords[View]"] | None = None
    """Without them, a view is read out field by field."""
    card_art: Callable[[], CardArt] = lambda: _title_as_art
