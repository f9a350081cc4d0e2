"""The widget that shows a canvas: a board, or a piece of art among other widgets."""

from collections.abc import Callable

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Canvas
from cardgames_tui.ui.shell import shell_of


class Picture(Widget):
    """It has the size that its styles give it, and no border or padding of its own."""

    ALLOW_SELECT = False

    class Stale(Message, bubble=False):
        """`call_later` would do, but it inspects its callback's signature every time."""

    def __init__(
        self,
        paint: Callable[[Area], object],
        *,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(id=id, classes=classes)
        self._paint = paint
        self.canvas = Canvas(0, 0)
        self._repaint_due = False

    def repaint(self) -> None:
        """Paint again soon, once for any number of calls, and redraw only what has changed."""
        if not self._repaint_due:
            self._repaint_due = self.post_message(self.Stale())

    def on_picture_stale(self) -> None:
        if self._repaint_due:
            self._redraw_changes()

    def _redraw_changes(self) -> None:
        self._repaint_due = False
        if not self._fits():
            self.refresh()
            return
        old = self.canvas
        self._paint_afresh()
        if changed := self.canvas.changes_since(old):
            self.refresh(*changed)

    def _fits(self) -> bool:
        size = self.canvas.width, len(self.canvas.rows)
        return size == self.outer_size and self.canvas.look == shell_of(self).look

    def _paint_afresh(self) -> None:
        area, shell = Area.blank(*self.outer_size), shell_of(self)
        area.canvas.look, area.canvas.keymap = shell.look, shell.keymap
        if area.width and area.height:
            self._paint(area)
        self.canvas = area.canvas

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas is already in the person's look, so it needs none of Textual's styling."""
        if not self._fits():
            self._paint_afresh()
        strips = list(map(self.render_line, crop.line_range))
        if crop.column_span == (0, self.canvas.width):
            return strips
        return [strip.crop_extend(crop.x, crop.right, None) for strip in strips]

    def render_line(self, y: int) -> Strip:
        rows = self.canvas.rows
        return rows[y].drawn(self.canvas.look) if y < len(rows) else Strip.blank(self.canvas.width)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self.click(event.x, event.y)

    def click(self, x: int, y: int) -> None:
        if action := self.current().action_at(x, y):
            action()

    def current(self) -> Canvas:
        """A click may come before the repaint, when the old picture's actions no longer apply."""
        if self._repaint_due:
            self._redraw_changes()
        return self.canvas

    def on_unmount(self) -> None:
        """A screen lingers until the next full collection, and this is most of its weight."""
        self.canvas = Canvas(0, 0)
