"""One card's form, beside the card as it will be."""

from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.editing import Data
from cardgames_tui.decks.entries import listing_of
from cardgames_tui.engine.listing import Summary
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.screens.workshop.form import Form
from cardgames_tui.ui.screens.workshop.preview import paint_preview
from cardgames_tui.ui.screens.workshop.screen import WorkshopScreen


class CardPane(Form):
    """Each change goes straight into the draft."""

    def __init__(self, shop: WorkshopScreen, draft: Draft, key: str, index: int) -> None:
        super().__init__(shop, draft, draft.editor(key))
        self._key, self._index = key, index
        self._opened_with = draft.data

    @property
    def data(self) -> Data:
        entry: Data = self.draft.data[self._key][self._index]
        return entry

    def store(self, data: Data) -> None:
        self.draft.put_entry(self._key, self._index, data)

    def undo(self) -> None:
        """Any further back, this card might not exist."""
        if self.draft.data is not self._opened_with:
            self.draft.undo()

    def _summary(self) -> Summary:
        return listing_of(self.draft.info).summarise(self.draft.entry(self._key, self._index))

    def title(self) -> str:
        return f"{self.draft.name} · {self._summary().title}"

    def footnote(self) -> Span:
        return self.row.about, "dim"

    def commands(self) -> list[Command]:
        undo = [Command("u", self.undo, "undo")] * (self.draft.data is not self._opened_with)
        return [*super().commands(), *undo, Command("escape", self.shop.back, "done")]

    def paint(self, left: Area, right: Area) -> None:
        self.paint_rows(left)
        entry = self.draft.entry(self._key, self._index)
        paint_preview(right, self.draft.info, self._summary(), entry)
