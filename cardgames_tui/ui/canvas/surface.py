"""The Textual widget that shows a canvas."""

import asyncio

from textual._compositor import CompositorUpdate
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from cardgames_tui.ui.canvas.canvas import Canvas
from cardgames_tui.ui.canvas.changes import changes


class Surface(Widget):
    """Textual draws the first frame and any of a new size. After that, changed rows are written
    directly: its timer and compositor would take longer than the painting did."""

    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)
        self._on_terminal: Canvas | None = None
        self._sending: asyncio.Handle | None = None

    def show(self, canvas: Canvas) -> None:
        """Of several canvases in one turn of the event loop, only the last is sent."""
        old, self.canvas = self._on_terminal, canvas
        if old is None or _shape(old) != _shape(canvas):
            self._redraw()
        elif self._sending is None:
            self._sending = asyncio.get_running_loop().call_soon(self._send)

    def _redraw(self) -> None:
        self._on_terminal = None
        self.refresh()

    def _send(self) -> None:
        old, self._sending = self._on_terminal, None
        if old is None or not self.is_attached:
            return
        # In a batch, Textual would drop what we wrote.
        if self.app._batch_count or not self.screen.is_active:
            self._redraw()
            return
        self._on_terminal = self.canvas
        if text := changes(old, self.canvas, self.app.console.color_system):
            self.app._display(self.screen, _Rendered(text))  # type: ignore[arg-type]

    def on_unmount(self) -> None:
        """A page lingers until the next full collection, and this is nearly all of its weight."""
        self.canvas, self._on_terminal = Canvas(0, 0), None

    def render_lines(self, crop: Region) -> list[Strip]:
        """Skips Textual's styling pass, which has nothing to add."""
        whole = crop.size == (self.canvas.width, len(self.canvas.rows))
        self._on_terminal = self.canvas if whole else None
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= len(self.canvas.rows):
            return Strip.blank(self.canvas.width)
        return self.canvas.rows[y].strip(self.canvas.look)


def _shape(canvas: Canvas) -> object:
    return canvas.width, len(canvas.rows), canvas.look


class _Rendered(CompositorUpdate):
    def __init__(self, text: str) -> None:
        self._text = text

    def render_segments(self, console: object) -> str:
        return self._text
