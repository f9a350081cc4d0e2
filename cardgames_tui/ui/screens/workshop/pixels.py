"""Drawing a card's picture, a pixel at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from cardgames_tui.engine.pictures import LETTERS
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.parts.box import box
from cardgames_tui.ui.canvas.parts.card_pictures import COLOURS, Rows, paint_rows
from cardgames_tui.ui.widgets.page import Page
from cardgames_tui.ui.widgets.picture import Picture

Spot = tuple[int, int]

BLANK = "."
CELL = 3


class PixelScreen(Page):
    CSS_PATH = Path(__file__).with_name("workshop.tcss")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1, 0)", show=False),
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", show=False),
        Binding("right", "move(1, 0)", "move", key_display="←↑↓→"),
        Binding("space", "paint", "paint"),
        Binding("a", "fill", "fill area"),
        Binding("m", "mirror", "mirror"),
        Binding("c", "clear", "clear"),
        Binding("u", "undo", "undo"),
        Binding("escape", "finish", "done"),
        Binding("enter", "finish", show=False),
    ]

    def __init__(self, title: str, rows: Rows, accept: Callable[[list[str]], object]) -> None:
        """`accept` gets the picture if it was changed, and no rows if it is blank."""
        super().__init__(f"Deck workshop · {title}")
        self._history, self._accept = [rows], accept
        self._at, self._letter, self._mirrored = (0, 0), next(iter(LETTERS)), False
        self._picture = Picture(self._paint)

    @property
    def rows(self) -> Rows:
        return self._history[-1]

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_key(self, event: events.Key) -> None:
        letter = BLANK if event.key in ("x", "delete", "backspace") else event.character
        if letter and letter in LETTERS:
            self._letter = letter
            self.action_paint()
        self._picture.repaint()

    def action_move(self, across: int, down: int) -> None:
        x, y = self._at
        self._at = (x + across) % len(self.rows[0]), (y + down) % len(self.rows)

    def action_paint(self) -> None:
        self._put({self._at}, self._letter)

    def action_fill(self) -> None:
        x, y = self._at
        alike = {spot for spot, letter in self._pixels().items() if letter == self.rows[y][x]}
        edge, reached = [self._at], {self._at}
        while edge:
            x, y = edge.pop()
            beside = ({(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & alike) - reached
            edge += beside
            reached |= beside
        self._put(reached, self._letter)

    def action_mirror(self) -> None:
        self._mirrored = not self._mirrored

    def action_clear(self) -> None:
        self._put(set(self._pixels()), BLANK)

    def action_undo(self) -> None:
        self._history = self._history[:-1] or self._history

    def action_finish(self) -> None:
        self.action_close()
        if self.rows != self._history[0]:
            self._accept(list(self.rows) if "".join(self.rows).strip(BLANK) else [])

    def _pixels(self) -> dict[Spot, str]:
        return {(x, y): one for y, row in enumerate(self.rows) for x, one in enumerate(row)}

    def _put(self, spots: set[Spot], letter: str) -> None:
        if self._mirrored:
            spots |= {(len(self.rows[0]) - 1 - x, y) for x, y in spots}
        rows = tuple(
            "".join(letter if (x, y) in spots else one for x, one in enumerate(row))
            for y, row in enumerate(self.rows)
        )
        if rows != self.rows:
            self._history.append(rows)

    def _click(self, spot: Spot) -> None:
        self._at = spot
        self.action_paint()
        self._picture.repaint()

    def _pick(self, letter: str) -> None:
        self._letter = letter
        self._picture.repaint()

    def _paint(self, area: Area) -> None:
        width, height = len(self.rows[0]), len(self.rows)
        area = area.middle(CELL * width + 26, 21)
        frame = area.part(0, 0, CELL * width + 2, height + 2)
        grid = box(frame, "accent", footer=" mirrored " * self._mirrored)
        for (x, y), letter in self._pixels().items():
            cell, colour = grid.part(CELL * x, y, CELL, 1), COLOURS.get(letter)
            self._paint_pixel(cell, letter, colour, (x, y) == self._at)
            cell.on_click(partial(self._click, (x, y)))
        paint_rows(area.part(0, height + 3, frame.width, height // 2), self.rows)
        side = area.part(frame.width + 2, 0)
        side.text(0, 0, "A letter paints", "dim")
        for y, (letter, name) in enumerate(LETTERS.items(), 1):
            chosen, colour = letter == self._letter, COLOURS.get(letter)
            swatch = ("███", colour) if colour else (" · ", "faint")
            words = (f" {name}", "bold accent" * chosen)
            side.text(0, y, ["▸ " if chosen else "  ", (f"{letter} ", "bold"), swatch, words])
            side.row(y).on_click(partial(self._pick, letter))

    @staticmethod
    def _paint_pixel(cell: Area, letter: str, colour: str | None, is_cursor: bool) -> None:
        """Without colour, its letter tells it from the others."""
        look = cell.canvas.look
        shown = "·" if not colour else letter if look.colours == "none" or is_cursor else " "
        style = f"bold base on {colour}" if colour else "bold text" if is_cursor else "faint"
        cell.text(0, 0, f"[{shown}]" if is_cursor else f" {shown} ", style)
