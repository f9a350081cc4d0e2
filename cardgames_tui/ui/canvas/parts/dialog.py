"""A short list of choices over the screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import width_of, wrapped
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows, digits, keys_line


@dataclass(frozen=True, slots=True)
class Option:
    label: str | Callable[[], str]
    action: Action

    def text(self) -> str:
        return self.label if isinstance(self.label, str) else self.label()


def list_row(area: Area, label: str, *, focused: bool, style: str = "") -> None:
    if focused:
        area.fill("on raised")
    area.text(
        0, 0, f" ▸ {label}" if focused else f"   {label}", "bold accent" if focused else style
    )


def panel(area: Area, title: str, size: tuple[int, int], commands: Sequence[Command]) -> Area:
    """The frame of anything that lies over the screen. Returns the room above its keys."""
    place = area.middle(*size)
    place.fill("on panel")
    inside = box(place, "accent", [(f" {title} ", "bold accent")])
    keys_line(inside.inset(2).row(inside.height - 1), commands)
    return inside.part(0, 0, None, inside.height - 1)


class Dialog:
    covers_screen = False

    def __init__(
        self, title: str, options: Sequence[Option], close: Action, text: str = ""
    ) -> None:
        self._title, self._options, self._close, self._text = title, options, close, text
        self._cursor = 0

    def commands(self) -> list[Command]:
        return [
            *arrows(self._move, "move", vertical=True),
            *digits(len(self._options), self._choose),
            Command("enter", partial(self._choose, self._cursor), "choose"),
            Command("escape", self._close, "back"),
        ]

    def paint(self, area: Area) -> None:
        labels = [f"{at}  {option.text()}" for at, option in enumerate(self._options, start=1)]
        width = min(area.width - 4, max(48, 10 + max(map(width_of, labels))))
        text_rows = len(wrapped(self._text, width - 6)) + 1 if self._text else 0
        inside = panel(area, self._title, (width, len(labels) + text_rows + 5), self.commands())
        inside.inset(2).paragraph(1, self._text)
        for at, label in enumerate(labels):
            row = inside.inset(1).row(1 + text_rows + at)
            list_row(row, label, focused=at == self._cursor)
            row.on_click(partial(self._choose, at))

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._options)

    def _choose(self, index: int) -> None:
        self._cursor = index
        self._options[index].action()
