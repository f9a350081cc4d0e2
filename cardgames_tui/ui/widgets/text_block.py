"""Typed text that is too long for a line."""

import re
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.widgets import TextArea

from cardgames_tui.engine.text import printable

LONGEST_LINE = 1000
_LINE = re.compile("(.{508}[^ ]*)( ?)")


class TextBlock(TextArea):
    """Its value is one line. Of a paste it keeps just enough to show that it is too long."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+u", "clear", "clear")]

    def __init__(self, value: str, *, longest: int) -> None:
        super().__init__(_in_lines(value), compact=True, highlight_cursor_line=False)
        self._longest = longest
        self.cursor_blink = self.match_cursor_bracket = False

    @property
    def value(self) -> str:
        return printable(self.text)

    def on_mount(self) -> None:
        self.move_cursor(self.document.end)

    def on_resize(self) -> None:
        self.call_after_refresh(self.scroll_cursor_visible)

    def on_paste(self, event: events.Paste) -> None:
        room = self._longest + 1 - len(self.text) + len(self.selected_text)
        event.text = _in_lines(printable(event.text[: max(0, room)]))
        event.stop()

    def action_clear(self) -> None:
        self.clear()


def _in_lines(text: str) -> str:
    """TextArea wraps the whole of a line again at each key. Only spaces become line ends."""
    if len(text) <= LONGEST_LINE:
        return text
    return _LINE.sub(lambda line: line[1] + "\n" * len(line[2]), text)
