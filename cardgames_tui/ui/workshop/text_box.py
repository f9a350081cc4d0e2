"""Asks for a line of text."""

from collections.abc import Callable

from cardgames_tui.engine.text import printable
from cardgames_tui.ui.drawing.area import Area
from cardgames_tui.ui.drawing.canvas import Action
from cardgames_tui.ui.drawing.lines import wrapped
from cardgames_tui.ui.widgets.box import box
from cardgames_tui.ui.widgets.keys_line import Command, keys_line

LONGEST_TEXT, TEXT_ROWS = 60_000, 6


class TextBox:
    """`accept` returns why it will not have the text, or nothing once it has taken it."""

    covers_screen = False

    def __init__(
        self, title: str, about: str, text: str, accept: Callable[[str], str], close: Action
    ) -> None:
        self._title, self._about, self._text = title, about, text
        self._accept, self._close = accept, close
        self._refusal = ""

    def typed(self, text: str) -> None:
        self._set(self._text + printable(text[:LONGEST_TEXT]))

    def commands(self) -> list[Command]:
        return [
            Command("backspace", lambda: self._set(self._text[:-1])),
            Command("enter", self._finish, "done"),
            Command("ctrl+u", lambda: self._set(""), "clear"),
            Command("escape", self._close, "cancel"),
        ]

    def paint(self, area: Area) -> None:
        panel = area.middle(70, TEXT_ROWS + 8)
        panel.fill("on panel")
        inside = box(panel, "accent", [(f" {self._title} ", "bold accent")]).inset(2)
        field = inside.part(0, 1, None, TEXT_ROWS)
        field.fill("on raised")
        tail = self._text[-field.width * TEXT_ROWS :]
        for y, row in enumerate(wrapped(tail + "▏", field.width)[-TEXT_ROWS:]):
            field.text(0, y, row, "bold")
        note = (self._refusal, "bad") if self._refusal else (self._about, "dim")
        inside.part(0, TEXT_ROWS + 2, None, 3).paragraph(0, *note)
        keys_line(inside.row(inside.height - 1), self.commands())

    def _set(self, text: str) -> None:
        self._text, self._refusal = text[:LONGEST_TEXT], ""

    def _finish(self) -> None:
        self._refusal = self._accept(self._text)
        if not self._refusal:
            self._close()
