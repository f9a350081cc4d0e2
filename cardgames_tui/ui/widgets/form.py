"""Rows of settings under headings. ↑ and ↓ move between them."""

from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widget import Widget

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.widgets.picture import Picture

LABEL_WIDTH = 21


class Form(VerticalScroll, can_focus=False, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", show=False, priority=True),
        Binding("down", "app.focus_next", "row", key_display="↑↓", priority=True),
    ]


class Row(Picture, can_focus=True):
    """A label and a value. A pointer marks the focus, so that it shows without colour."""

    def __init__(self, label: str) -> None:
        super().__init__(self._paint_row)
        self.label = label
        self.companions: list[Widget] = []
        """Other widgets in its line, which share its pointer."""

    @property
    def about(self) -> str:
        """A sentence for the screen to show while the row has the focus."""
        return ""

    def paint_value(self, area: Area) -> None:
        raise NotImplementedError

    def _paint_row(self, area: Area) -> None:
        if self.has_focus:
            area.fill("on raised")
        if self.has_focus or any(part.has_focus for part in self.companions):
            area.text(0, 0, f" ▸ {self.label}", "bold accent")
        else:
            area.text(3, 0, self.label)
        self.paint_value(area.part(LABEL_WIDTH, 0))

    def on_focus(self) -> None:
        self.repaint()

    def on_blur(self) -> None:
        self.repaint()


def heading(title: str) -> Picture:
    return Picture(partial(_paint_heading, title), classes="section")


def _paint_heading(title: str, area: Area) -> None:
    area.fill("faint", "─")
    area.text(0, 0, f"{title} ", "bold teal")
