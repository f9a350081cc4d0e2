"""A list of cards, each with how many of it the deck holds."""

from collections.abc import Callable, Mapping, Sequence

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from cardgames_tui.decks.offers import Offer
from cardgames_tui.ui.look.palette import PALETTE
from cardgames_tui.ui.widgets.columns import POINTER, Cell, ColumnList

_HELD = Style(color=PALETTE["good"], bold=True)


class CardList(ColumnList[Offer | str]):
    """A row that is text is a heading. A click on a count is a step of `step`.

    Counts are laid over the rows, since OptionList draws them all again when one changes.
    """

    def __init__(self, cells: Callable[[Offer], Sequence[Cell]], step: int) -> None:
        super().__init__(self._with_count, lambda row: row if isinstance(row, str) else "")
        self._card_cells, self._step = cells, step
        self._held: Mapping[str, int] = {}
        self._totals: Mapping[str, int] = {}

    @property
    def card(self) -> Offer | None:
        return self.row if isinstance(self.row, Offer) else None

    def count(self, held: Mapping[str, int], totals: Mapping[str, int]) -> None:
        """By a card's name, and by a heading."""
        before = list(map(self._count_of, self.rows))
        self._held, self._totals = held, totals
        for at, row in enumerate(self.rows):
            if before[at] != self._count_of(row):
                self.refresh_line(at)

    def _count_of(self, row: Offer | str) -> int:
        return self._totals.get(row, 0) if isinstance(row, str) else self._held.get(row.name, 0)

    def _with_count(self, card: Offer | str) -> list[Cell]:
        assert isinstance(card, Offer)
        none = "·" if card.most is None else f"0/{card.most}"
        return [Cell(none, "faint", len(none), step=self._step), *self._card_cells(card)]

    def render_line(self, y: int) -> Strip:
        strip, at = super().render_line(y), self.scroll_offset.y + y
        if at >= len(self.rows) or not (held := self._count_of(row := self.rows[at])):
            return strip
        x, text = (
            (len(row), f" {held} ") if isinstance(row, str) else (POINTER.width + 1, str(held))
        )
        style = Style.chain(*(one.style for one in strip.crop(x, x + 1) if one.style), _HELD)
        count = Strip([Segment(text, style)])
        return Strip.join([strip.crop(0, x), count, strip.crop(x + len(text))])
