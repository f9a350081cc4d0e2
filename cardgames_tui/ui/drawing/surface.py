"""The Textual widget that shows a canvas."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from cardgames_tui.ui.drawing.canvas import Canvas


class Surface(Widget):
    DEFAULT_CSS = "Surface { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0)

    def show(self, canvas: Canvas) -> None:
        """Only the rows that changed are sent to the terminal."""
        old, self.canvas = self.canvas, canvas
        if (old.width, len(old.rows)) != (canvas.width, len(canvas.rows)):
            self.refresh()
            return
        pairs = enumerate(zip(old.rows, canvas.rows, strict=True))
        changed = [Region(0, y, canvas.width, 1) for y, (a, b) in pairs if not a.looks_like(b)]
        if changed:
            self.refresh(*changed)

    def render_line(self, y: int) -> Strip:
        rows, width = self.canvas.rows, self.size.width
        return rows[y].strip().adjust_cell_length(width) if y < len(rows) else Strip.blank(width)
