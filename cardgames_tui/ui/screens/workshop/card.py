"""The forms that open from a deck: one card beside its picture, and the deck's own words."""

from collections.abc import Iterable
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.outline import Location
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.screens.workshop.form import FormScreen
from cardgames_tui.ui.screens.workshop.preview import paint_note, paint_preview
from cardgames_tui.ui.screens.workshop.rows import Row


class _PartScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("u", "undo", "undo"),
        Binding("escape", "close", "done"),
    ]

    def footnote(self) -> Span:
        return self.row.about, "dim"


class DetailsScreen(_PartScreen):
    FOLDED = True

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, draft.editor())

    def rows(self) -> Iterable[Row]:
        return (row for row in super().rows() if row.kind == "text")

    def subject(self) -> str:
        return self.draft.name

    def paint_side(self, area: Area) -> None:
        paint_note(area, self.draft.name, (self.value(("description",)), ""))


class CardScreen(_PartScreen):
    def __init__(self, draft: Draft, path: Location) -> None:
        super().__init__(draft, draft.editor(str(path[0])), path)

    def objection(self, path: Location, value: Any) -> str:
        cards = self.draft.data[str(self.path[0])]
        others = (card.get("name", "") for at, card in enumerate(cards) if at != self.path[1])
        if path == ("name",) and value and value.casefold() in map(str.casefold, others):
            return "The deck has a card of that name already."
        return super().objection(path, value)

    def subject(self) -> str:
        return f"{self.draft.name} · {self.draft.summary(self.path).title}"

    def paint_side(self, area: Area) -> None:
        draft = self.draft
        paint_preview(area, draft.info, draft.summary(self.path), draft.entry(self.path))
