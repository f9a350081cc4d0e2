"""The set-up screen. Enter starts the game from any row."""

from functools import partial
from typing import Any

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import Library
from cardgames_tui.link.remembered import last_plan, remember_plan
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.frame import sheet
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, keys_line
from cardgames_tui.ui.canvas.parts.scrolling import first_shown
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import paint_name
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.setup.fields import Field, SeatField
from cardgames_tui.ui.screens.setup.form import SetupForm

WIDTH, LABEL_WIDTH, VALUE_WIDTH = 76, 21, 26
NAME_ROWS, FOOT_ROWS = (9, 5), 5


class SetupScreen(CanvasPage):
    def __init__(self, info: GameInfo, library: Library) -> None:
        super().__init__()
        self._info, self._library, self.menu_art = info, library, menu_art_for(info)
        self._form = SetupForm(info, last_plan(library, info), library.decks(info.id))
        self._cursor = 0
        self._error = ""

    @property
    def _field(self) -> Field[Any]:
        return self._form.fields()[self._cursor]

    def commands(self) -> list[Command]:
        return [
            *arrows(self._move, "row", vertical=True),
            *arrows(self._field.step, "change"),
            Command("tab", partial(self._move, 1)),
            Command("shift+tab", partial(self._move, -1)),
            Command("backspace", self._field.erase),
            Command("enter", self._start, "start"),
            Command("?", partial(self.show_rules, self._info), "rules"),
            Command("escape", self.shell.open_menu, "back"),
        ]

    def typed(self, text: str) -> None:
        self._field.type(text)

    def swallows_input(self) -> bool:
        self._error = ""
        return False

    def paint(self, area: Area) -> None:
        body, keys = sheet(area, f"{self._info.title} · new game", WIDTH)
        keys_line(keys, self.commands())
        rows = self._rows(spaced=True)
        if len(rows) + FOOT_ROWS > body.height:
            rows = self._rows(spaced=False)
        needed = len(rows) + FOOT_ROWS
        if spare := next((rows for rows in NAME_ROWS if body.height >= needed + rows), 0):
            body = body.middle(WIDTH, needed + spare)
            paint_name(body.part(0, 1, None, spare - 2), self._info, menu_art_for(self._info).hue)
            body = body.part(0, spare)
        body = body.middle(WIDTH, needed)
        self._paint_rows(body.part(0, 0, None, body.height - FOOT_ROWS), rows)
        foot = body.part(0, body.height - FOOT_ROWS + 1)
        about, style = (self._error, "bad") if self._error else (self._field.help(), "dim")
        foot.part(3, 0, None, 3).paragraph(0, about, style)
        button = foot.row(3).middle(18)
        button.fill("on accent")
        button.centred(0, "⏎ Start game", "bold base")
        button.on_click(self._start)

    def _rows(self, *, spaced: bool) -> list[str | int]:
        """Headings, and the numbers of the fields under them."""
        rows: list[str | int] = []
        first = 0
        for title, fields in self._form.sections().items():
            rows += [""] * (spaced and bool(rows))
            rows += [title, *range(first, first + len(fields))]
            first += len(fields)
        return rows

    def _paint_rows(self, area: Area, rows: list[str | int]) -> None:
        top = first_shown(len(rows), area.height, rows.index(self._cursor))
        for y, row in enumerate(rows[top : top + area.height]):
            if isinstance(row, int):
                self._paint_field(area.row(y), row)
            elif row:
                area.row(y).fill("faint", "─")
                area.text(0, y, f"{row} ", "bold teal")

    def _paint_field(self, area: Area, index: int) -> None:
        field, focused = self._form.fields()[index], index == self._cursor
        list_row(area, field.label, focused=focused)
        area.on_click(partial(self._click, index, 0))
        value = area.part(LABEL_WIDTH, 0, VALUE_WIDTH)
        value.inset(2).centred(0, field.shown(), "bold" if focused else "")
        value.on_click(partial(self._click, index, 1))
        value.part(0, 0, 3).on_click(partial(self._click, index, -1))
        value.text(0, 0, "◀", "accent" if focused else "faint")
        value.right(0, "▶", "accent" if focused else "faint")
        if isinstance(field, SeatField) and field.value is None:
            name = area.part(LABEL_WIDTH + VALUE_WIDTH + 2, 0)
            hint = "" if field.name else "type a name"
            name.text(0, 0, [(field.name, "bold"), ("▏" * focused, "accent"), (hint, "dim")])

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._form.fields())

    def _click(self, index: int, step: int) -> None:
        self._cursor = index
        if step:
            self._field.step(step)

    def _start(self) -> None:
        plan = self._form.plan()
        try:
            link = self._library.start(plan)
        except CardGamesError as error:
            self._error = str(error).splitlines()[0]
            return
        remember_plan(self._library, plan)
        self.shell.open_game(link)
