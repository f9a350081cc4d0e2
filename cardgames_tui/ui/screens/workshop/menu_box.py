"""A list to pick from that may be longer than the screen."""

from collections.abc import Mapping
from functools import partial

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import width_of
from cardgames_tui.ui.canvas.parts.dialog import list_row, panel
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows
from cardgames_tui.ui.canvas.parts.scrolling import visible_rows


class MenuBox:
    covers_screen = False

    def __init__(
        self, title: str, options: Mapping[str, Action], close: Action, current: str = ""
    ) -> None:
        self._title, self._options, self._close = title, options, close
        self._labels = list(options)
        self._cursor = self._labels.index(current) if current in options else 0

    def commands(self) -> list[Command]:
        back = Command("escape", self._close, "back")
        if not self._labels:
            return [back]
        choose = Command("enter", partial(self._choose, self._cursor), "choose")
        return [*arrows(self._move, "move", vertical=True), choose, back]

    def paint(self, area: Area) -> None:
        width = max(36, 10 + max(map(width_of, self._labels), default=0))
        height = min(area.height - 2, len(self._labels) + 5)
        inside = panel(area, self._title, (width, height), self.commands())
        rows = inside.part(1, 1, None, inside.height - 2)
        for index, row in visible_rows(rows, len(self._labels), self._cursor):
            list_row(row, self._labels[index], focused=index == self._cursor)
            row.on_click(partial(self._choose, index))

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._labels)

    def _choose(self, index: int) -> None:
        self._close()
        self._options[self._labels[index]]()
