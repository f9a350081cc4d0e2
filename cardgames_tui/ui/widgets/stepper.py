"""A row of a form whose value is one of a few: `Theme  ◀ dark ▶`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from textual.binding import Binding, BindingType
from textual.message import Message

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.widgets.form import Row

Value = TypeVar("Value")


class Stepper(Row, Generic[Value]):
    """A Select would need Enter to open, and on our forms Enter goes on."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", show=False),
        Binding("right", "step(1)", "change", key_display="←→"),
    ]

    class Changed(Message):
        pass

    def __init__(
        self,
        label: str,
        values: Sequence[Value],
        value: Value,
        about: str | Callable[[Value], str] = "",
        shown: Callable[[Value], str] = str,
    ) -> None:
        super().__init__(label)
        self.values, self.value, self._about, self._shown = values, value, about, shown

    @property
    def about(self) -> str:
        return self._about if isinstance(self._about, str) else self._about(self.value)

    def set(self, value: Value) -> None:
        self.value = value
        self.repaint()
        self.post_message(self.Changed())

    def action_step(self, by: int) -> None:
        at = self.values.index(self.value) if self.value in self.values else -1
        self.set(self.values[(at + by) % len(self.values)])

    def paint_value(self, area: Area) -> None:
        area, arrow = area.part(0, 0, area.width - 1), "accent" if self.has_focus else "faint"
        area.inset(2).centred(0, self._shown(self.value), "bold" if self.has_focus else "")
        area.text(0, 0, "◀", arrow)
        area.right(0, "▶", arrow)
        area.on_click(partial(self.action_step, 1))
        area.part(0, 0, 3).on_click(partial(self.action_step, -1))
