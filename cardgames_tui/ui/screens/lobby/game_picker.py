"""Which game a new table is for."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.games import GAMES, GameInfo
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.games.game_card import blurb, game_card
from cardgames_tui.ui.widgets.menu import Item, Menu, numbered
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import titled


class GamePicker(Page):
    CSS_PATH = "game_picker.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "lesson", "guided game"),
        Binding("question_mark", "rules", "rules"),
        Binding("escape", "app.menu", "lobby"),
    ]

    def __init__(self) -> None:
        super().__init__("New table")

    def compose_body(self) -> ComposeResult:
        games = [Item(one.title, partial(self.shell.open_setup, one)) for one in GAMES.values()]
        spaced = [row for game in numbered(games) for row in (game, Item(""))]
        self._menu = titled(Menu(spaced), "Game")
        self._card = Picture(self._paint_card, id="card")
        yield from (self._menu, self._card)

    @property
    def _game(self) -> GameInfo:
        return list(GAMES.values())[(self._menu.highlighted or 0) // 2]

    def _paint_card(self, area: Area) -> None:
        blurb(game_card(area, self._game), self._game)

    def on_option_list_option_highlighted(self) -> None:
        self._card.repaint()

    def key_label(self, binding: Binding) -> str:
        return "set up" if binding.key == "enter" else binding.description

    def action_lesson(self) -> None:
        self.shell.open_lesson(self._game)

    def action_rules(self) -> None:
        self.shell.show_rules(self._game)
