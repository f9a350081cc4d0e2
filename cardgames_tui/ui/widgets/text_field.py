"""A line of typed text."""

from textual import events
from textual.geometry import Size
from textual.reactive import Reactive
from textual.widgets import Input

from cardgames_tui.engine.text import printable


class TextField(Input):
    # Its size does not follow its text, so the screen need not be laid out after every key.
    virtual_size = Reactive(Size(0, 0), layout=False)

    def __init__(
        self, value: str = "", *, longest: int, placeholder: str = "", selected: bool = False
    ) -> None:
        """With `selected`, the text is only a suggestion, and typing replaces it."""
        super().__init__(
            value, placeholder, max_length=longest, select_on_focus=selected, compact=True
        )
        # Blinking would keep an idle server busy.
        self.cursor_blink = False

    def on_paste(self, event: events.Paste) -> None:
        """Input would keep only the first line, and nothing at all of a paste that is too long."""
        room = (self.max_length or 0) - len(self.value) + len(self.selected_text)
        event.text = printable(event.text[: max(0, room)].rstrip("\r\n"))
