"""A list to choose from."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rich.segment import Segment
from textual import events
from textual.binding import Binding, BindingType
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Line, spans
from cardgames_tui.ui.widgets.text import content


class Item(NamedTuple):
    label: Line
    action: Action | None = None
    """Without one it is a heading or a gap, which the cursor passes over."""
    key: str = ""
    """Chooses it at once, and is shown before it."""


def numbered(items: Sequence[Item]) -> list[Item]:
    return [item._replace(key=str(at) if at < 10 else " ") for at, item in enumerate(items, 1)]


class PointerList(OptionList):
    """Each item is one row. A pointer marks the cursor, so that it shows without colour."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "choose", key_display="↑↓"),
        Binding("enter", "select", "go"),
    ]

    _pointer = " ▸"

    def set_pointer(self, is_shown: bool) -> None:
        """Of lists side by side, only the one that the keys move has it."""
        self._pointer = " ▸" if is_shown else "  "
        self.refresh()

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        if self.scroll_offset.y + y != self.highlighted or not strip.cell_length:
            return strip
        pointer = Segment(self._pointer, next(iter(strip)).style)
        return Strip.join([Strip([pointer]), strip.crop(2)])


class Menu(PointerList):
    def __init__(self, items: Sequence[Item] = ()) -> None:
        super().__init__(markup=False)
        self.items: Sequence[Item] = ()
        self.show(items)

    def show(self, items: Sequence[Item], cursor: int | None = None) -> None:
        """Unless told, the cursor stays on its row, or goes to the nearest that can be chosen."""
        wanted = (self.highlighted or 0) if cursor is None else cursor
        self.items = items
        self.set_options(Option(content(_row(item)), disabled=not item.action) for item in items)
        rows = (at for at, item in enumerate(items) if item.action)
        self.highlighted = min(rows, key=lambda at: abs(at - wanted), default=None)

    def on_key(self, event: events.Key) -> None:
        for at, item in enumerate(self.items):
            if item.key.strip() and item.key == event.character:
                event.stop()
                self.highlighted = at
                self.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        # The items may have changed since, by a message from a server.
        if event.option in self.options and (action := self.items[event.option_index].action):
            action()


def _row(item: Item) -> Line:
    label = [(text.replace("\n", " "), style) for text, style in spans(item.label)]
    return ["   " * bool(item.action), f"{item.key}  " * bool(item.key), *label]
