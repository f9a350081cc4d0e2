"""One card's form, beside the card as it will be."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.outline import Location
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.screens.workshop.form import FormScreen
from cardgames_tui.ui.screens.workshop.preview import paint_preview


class CardScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo", "undo"),
        Binding("escape", "close", "done"),
    ]

    def __init__(self, draft: Draft, path: Location) -> None:
        super().__init__(draft, draft.editor(str(path[0])), path)

    def subject(self) -> str:
        return f"{self.draft.name} · {self.draft.summary(self.path).title}"

    def footnote(self) -> Span:
        return self.row.about, "dim"

    def paint_side(self, area: Area) -> None:
        draft = self.draft
        paint_preview(area, draft.info, draft.summary(self.path), draft.entry(self.path))
