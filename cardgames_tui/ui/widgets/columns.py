"""Lists whose rows have columns, which share whatever width there is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Generic, NamedTuple, TypeVar

from rich.segment import Segment
from textual import events
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual
from textual.widgets.option_list import Option

from cardgames_tui.engine.text import printable
from cardgames_tui.ui.canvas.lines import first_to_fit, width_of
from cardgames_tui.ui.widgets.menu import PointerList
from cardgames_tui.ui.widgets.text import content

T = TypeVar("T")


class Cell(NamedTuple):
    text: str
    style: str = ""
    width: int = 0
    """Those without one share the rest of the row."""
    align: float = 0
    """0 is left, 0.5 the middle and 1 right."""
    fill: str = " "
    step: int = 0
    """What `step_at` gives for a click on it."""
    briefer: tuple[str, ...] = ()
    """Ever shorter ways to say it. The first that fits is used, or else the last is cut."""

    def segments(self, width: int, style: Style) -> list[Segment]:
        text = first_to_fit([printable(way) for way in (self.text, *self.briefer)], width)
        spare = width - width_of(text)
        before = int(spare * self.align)
        after = (self.fill * (spare - before), "faint" if self.fill.strip() else "")
        style += Style.from_meta({"step": self.step}) if self.step else None
        return content([" " * before, (text, self.style), after, " "]).render_segments(style)


POINTER = Cell("", width=2)
"""The room at the left of a row for the cursor's pointer."""


def step_at(click: events.Click) -> int:
    return int(click.style.meta.get("step", 0))


class Columns(Visual):
    """One row. Its cells are asked for only when it is drawn, so a long list costs little."""

    def __init__(self, cells: Callable[[], Sequence[Cell]]) -> None:
        self._cells = cells

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return 1

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return [Strip(_segments(tuple(self._cells()), width, style)).crop(0, width)]


@lru_cache(maxsize=256)
def _segments(cells: Sequence[Cell], width: int, style: Style) -> list[Segment]:
    """OptionList forgets all that it has drawn when one row changes."""
    rest = max(0, width - sum(cell.width + 1 for cell in cells))
    share = rest // max(1, sum(not cell.width for cell in cells))
    return [segment for cell in cells for segment in cell.segments(cell.width or share, style)]


class ColumnList(PointerList, Generic[T]):
    """A click moves the cursor to a row, and another chooses it."""

    def __init__(
        self,
        cells: Callable[[T], Sequence[Cell]],
        heading: Callable[[T], str] = lambda row: "",
    ) -> None:
        """`heading` gives the title of a row that only divides the others."""
        super().__init__()
        self._clicked: int | None = None
        self._cells, self._heading = cells, heading
        self.rows: list[T] = []

    @property
    def row(self) -> T | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def show(self, rows: Iterable[T], cursor: int | None = None) -> None:
        """Unless told, the cursor stays on its row, or goes to the nearest that can be chosen."""
        wanted, top = (self.highlighted or 0) if cursor is None else cursor, self.scroll_y
        self.rows = list(rows)
        if self.rows:
            self.set_options(self._options_from(0))
        else:
            self.clear_options()
        self.scroll_y = top
        stops = (at for at, option in enumerate(self.options) if not option.disabled)
        self.highlighted = min(stops, key=lambda at: abs(at - wanted), default=None)

    def extend(self, rows: Iterable[T]) -> None:
        first = len(self.rows)
        self.rows += rows
        self.add_options(self._options_from(first))

    def _options_from(self, first: int) -> Iterator[Option]:
        for at, row in enumerate(self.rows[first:], first):
            yield Option(Columns(partial(self._cells_at, at)), disabled=bool(self._heading(row)))

    def _cells_at(self, at: int) -> Sequence[Cell]:
        if title := self._heading(self.rows[at]):
            return [Cell(f"{title} ", "bold teal", fill="─")]
        cells = [POINTER, *self._cells(self.rows[at])]
        return [cell._replace(style="") for cell in cells] if at == self.highlighted else cells

    def on_click(self, click: events.Click) -> None:
        at = click.style.meta.get("option")
        if at is None or at >= self.option_count or self.options[at].disabled:
            click.prevent_default().stop()
        elif not (at == self.highlighted == self._clicked) or step_at(click):
            click.prevent_default()
            self.highlighted = self._clicked = at
