"""Asks for a line of text, over any screen."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from cardgames_tui.engine.text import printable
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.canvas.parts.dialog import panel
from cardgames_tui.ui.canvas.parts.keys_line import Command

WIDTH, ROWS_ABOVE, NOTE_ROWS = 72, 8, 3


@dataclass
class TextBox:
    title: str
    accept: Callable[[str], str | None]
    """Returns why it will not have the text, or nothing once it has taken it."""
    close: Action
    _: KW_ONLY
    longest: int
    text: str = ""
    rows: int = 1
    about: str = ""
    above: Callable[[Area], object] | None = None
    """Paints whatever the text is an answer to."""
    verb: str = "done"
    refusal: str = ""
    covers_screen: bool = False

    def typed(self, text: str) -> None:
        self._set(self.text + printable(text[: self.longest]))

    def commands(self) -> list[Command]:
        return [
            Command("backspace", lambda: self._set(self.text[:-1])),
            Command("enter", self._finish, self.verb),
            Command("ctrl+u", lambda: self._set(""), "clear"),
            Command("escape", self.close, "cancel"),
        ]

    def paint(self, area: Area) -> None:
        top = 1 + ROWS_ABOVE * bool(self.above)
        size = WIDTH, top + self.rows + 4 + NOTE_ROWS * (not self.above)
        inside = panel(area, self.title, size, self.commands()).inset(2)
        if self.above:
            self.above(inside.part(0, 0, None, ROWS_ABOVE))
        field = inside.part(0, top, None, self.rows)
        field.fill("on raised")
        tail = self.text[-field.width * self.rows :]
        if self.rows == 1:
            tail = tail[-(field.width - 1) :]
        for y, row in enumerate(wrapped(tail + "▏", field.width)[-self.rows :]):
            field.text(0, y, row, "bold")
        note = (self.refusal, "bad") if self.refusal else (self.about, "dim")
        inside.paragraph(top + self.rows + 1, *note)

    def _set(self, text: str) -> None:
        self.text, self.refusal = text[: self.longest], ""

    def _finish(self) -> None:
        self.refusal = self.accept(self.text) or ""
        if not self.refusal:
            self.close()
