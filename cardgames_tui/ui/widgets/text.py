"""Text for stock widgets. They read a plain `str` as markup, so they are never given one."""

from functools import cache
from typing import TypeVar

from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardgames_tui.ui.canvas.lines import Line, cells, spans
from cardgames_tui.ui.look.palette import PALETTE

Box = TypeVar("Box", bound=Widget)


def content(line: Line, style: str = "") -> Content:
    """From text, or from pieces styled as on a canvas: `[("Ana", "bold teal"), " wins"]`."""
    return Content.assemble(*((_shown(text), _in_textual(its)) for text, its in spans(line, style)))


def titled(box: Box, title: str) -> Box:
    box.border_title = content(title)
    return box


def _shown(text: str) -> str:
    return "\n".join("".join(cells(row)) for row in text.split("\n"))


@cache
def _in_textual(style: str) -> str:
    return " ".join(PALETTE.get(word, word) for word in style.split())


class Label(Static):
    def __init__(
        self, line: Line = "", style: str = "", *, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(content(line, style), markup=False, id=id, classes=classes)

    def show(self, line: Line, style: str = "", *, layout: bool = False) -> None:
        """Laying a screen out again is slow, so ask for it only if the size follows the text."""
        new = content(line, style)
        if not (isinstance(self.content, Content) and new.is_same(self.content)):
            self.update(new, layout=layout)
