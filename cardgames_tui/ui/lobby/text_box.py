"""A line of text to type, over any screen."""

from collections.abc import Callable

from cardgames_tui.engine.text import printable
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.canvas import Action
from cardgames_tui.ui.drawing.lines import width_of
from cardgames_tui.ui.widgets.box import box
from cardgames_tui.ui.widgets.keys_line import Command, keys_line

WIDTH = 72


class TextBox:
    covers_screen = False

    def __init__(
        self,
        title: str,
        longest: int,
        submit: Callable[[str], object],
        close: Action,
        above: Callable[[Area], object],
        rows_above: int,
    ) -> None:
        self._title, self._longest, self._submit, self._close = title, longest, submit, close
        self._above, self._rows_above = above, rows_above
        self._text = ""

    def commands(self) -> list[Command]:
        return [
            Command("backspace", self._erase),
            Command("enter", self._send, "send"),
            Command("escape", self._close, "back"),
        ]

    def typed(self, text: str) -> None:
        self._text = (self._text + printable(text[: self._longest]))[: self._longest]

    def paint(self, area: Area) -> None:
        panel = area.middle(WIDTH, self._rows_above + 5)
        panel.fill("on panel")
        inside = box(panel, "accent", [(f" {self._title} ", "bold accent")]).inset(1)
        self._above(inside.part(0, 0, None, self._rows_above))
        field, shown = inside.row(self._rows_above + 1), self._text
        while width_of(shown) > field.width - 3:
            shown = shown[1:]
        field.fill("on raised")
        field.text(1, 0, [shown, ("▏", "accent")])
        keys_line(inside.row(inside.height - 1), self.commands())

    def _erase(self) -> None:
        self._text = self._text[:-1]

    def _send(self) -> None:
        self._close()
        if self._text.strip():
            self._submit(self._text)
