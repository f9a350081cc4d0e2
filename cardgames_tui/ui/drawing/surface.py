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
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas) -> None:
        """Only the rows that changed are sent to the terminal."""
        old, self.canvas = self.canvas, canvas
        if (old.width, len(old.rows), old.look) != (canvas.width, len(canvas.rows), canvas.look):
            self._strips.clear()
            self.refresh()
            return
        pairs = enumerate(zip(old.rows, canvas.rows, strict=True))
        changed = [y for y, (before, after) in pairs if not before.looks_like(after)]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, canvas.width, 1) for y in changed))

    def on_unmount(self) -> None:
        """A page lingers until the next full collection, and this is nearly all of its weight."""
        self.canvas = Canvas(0, 0)
        self._strips.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Skips Textual's styling pass, which has nothing to add and would double a key's cost."""
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        if y >= len(self.canvas.rows):
            return Strip.blank(self.canvas.width)
        if y not in self._strips:
            self._strips[y] = self.canvas.rows[y].strip(self.canvas.look)
        return self._strips[y]
