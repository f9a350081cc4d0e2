"""A rectangle to draw in. Nothing drawn in it can spill outside."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from cardgames_tui.ui.canvas.canvas import Action, Canvas, Scroll
from cardgames_tui.ui.canvas.lines import Line, cells, shortened, spans, width_of, wrapped


class CloseUp(NamedTuple):
    """A card shown whole, beside the place that the mouse is over."""

    paint: "Callable[[Area], object]"
    width: int
    height: int


class Area:
    __slots__ = ("canvas", "height", "left", "top", "width")

    def __init__(self, canvas: Canvas, left: int, top: int, width: int, height: int) -> None:
        self.canvas = canvas
        self.left, self.top, self.width, self.height = left, top, width, height

    @classmethod
    def blank(cls, width: int, height: int) -> "Area":
        return cls(Canvas(width, height), 0, 0, width, height)

    def part(self, x: int, y: int, width: int | None = None, height: int | None = None) -> "Area":
        """A smaller area, cut to fit. Without a width or height it runs to the edge."""
        # Conditionals in place of min and max: this is the most called function in painting.
        right = self.width if width is None or x + width > self.width else x + width
        bottom = self.height if height is None or y + height > self.height else y + height
        x, y = x if x > 0 else 0, y if y > 0 else 0
        width, height = right - x if right > x else 0, bottom - y if bottom > y else 0
        return Area(self.canvas, self.left + x, self.top + y, width, height)

    def row(self, y: int) -> "Area":
        return self.part(0, y, None, 1)

    def inset(self, x: int, y: int = 0) -> "Area":
        return self.part(x, y, self.width - 2 * x, self.height - 2 * y)

    def middle(self, width: int, height: int | None = None) -> "Area":
        width = min(width, self.width)
        height = self.height if height is None else min(height, self.height)
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def text(self, x: int, y: int, line: Line, style: str = "") -> int:
        """Write one line, cut with an ellipsis at the right edge. Returns the x after it."""
        if not 0 <= y < self.height:
            return x
        row, x = self.canvas.rows[self.top + y], x if x > 0 else 0
        for text, own_style in ((line, style),) if isinstance(line, str) else spans(line, style):
            chars = cells(text)
            if x + len(chars) > self.width:
                chars = cells(shortened(text, self.width - x))
                row.put(self.left + x, chars, own_style)
                return max(x, self.width)
            row.put(self.left + x, chars, own_style)
            x += len(chars)
        return x

    def centred(self, y: int, line: Line, style: str = "") -> None:
        self.text((self.width - width_of(line)) // 2, y, line, style)

    def right(self, y: int, line: Line, style: str = "") -> int:
        """Write against the right edge. Returns the x where the line starts."""
        x = max(0, self.width - width_of(line))
        self.text(x, y, line, style)
        return x

    def paragraph(self, y: int, text: str, style: str = "", *, centred: bool = False) -> int:
        """Wrap text downwards from a row. Returns the y after it."""
        rows = wrapped(text, self.width)
        room = self.height - y
        if 0 < room < len(rows):
            rows[room - 1 :] = [" ".join(rows[room - 1 :])]
        for at, row in enumerate(rows, start=y):
            self.text((self.width - width_of(row)) // 2 if centred else 0, at, row, style)
        return y + len(rows)

    def fill(self, style: str, char: str = " ") -> None:
        chars = [char] * self.width
        for row in self.canvas.rows[self.top : self.top + self.height]:
            row.put(self.left, chars, style)

    @property
    def region(self) -> Region:
        return Region(self.left, self.top, self.width, self.height)

    def on_click(self, action: Action) -> None:
        self.canvas.hotspots.append((self.region, action))

    def on_wheel(self, scroll: Scroll) -> None:
        self.canvas.scrolls.append((self.region, scroll))

    def on_hover(self, close_up: Callable[[], CloseUp]) -> None:
        place = self.region
        self.canvas.close_ups.append((place, partial(_paint_beside, place, close_up)))


def _paint_beside(place: Region, close_up: Callable[[], CloseUp], canvas: Canvas) -> None:
    paint, width, height = close_up()
    screen = Area(canvas, 0, 0, canvas.width, len(canvas.rows))
    x = place.right if place.right + width <= screen.width else max(0, place.x - width)
    y = max(0, min(place.y + (place.height - height) // 2, screen.height - height - 1))
    card = screen.part(x, y, width, height)
    card.fill("on base")
    paint(card)
