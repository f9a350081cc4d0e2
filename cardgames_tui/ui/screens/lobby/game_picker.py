"""Which game a new table is for."""

from functools import partial

from cardgames_tui.games import GAMES
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.game_card import blurb, game_card
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits, keys_line
from cardgames_tui.ui.screens.canvas_page import CanvasPage

LIST_WIDTH = 30


class GamePicker(CanvasPage):
    def __init__(self) -> None:
        super().__init__()
        self._games = list(GAMES.values())
        self._cursor = 0

    def commands(self) -> list[Command]:
        return [
            *arrows(self._move, "choose", vertical=True),
            *digits(len(self._games), self._open),
            Command("enter", partial(self._open, self._cursor), "set up"),
            Command("?", partial(self.show_rules, self._games[self._cursor]), "rules"),
            Command("escape", self.shell.open_menu, "lobby"),
        ]

    def paint(self, area: Area) -> None:
        body, keys = sheet(area, "New table", 96)
        keys_line(keys, self.commands())
        body, info = body.middle(body.width, 20), self._games[self._cursor]
        games = box(body.part(0, 0, LIST_WIDTH), title=[(" Game ", "dim")])
        for at, game in enumerate(self._games):
            row = games.row(1 + 2 * at)
            list_row(row, f"{at + 1}  {game.title}", focused=at == self._cursor)
            row.on_click(partial(self._open, at))
        blurb(game_card(body.part(LIST_WIDTH + 1, 0), info), info)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._games)

    def _open(self, index: int) -> None:
        self.shell.open_setup(self._games[index])
