"""The forms that open from a deck: one card beside its picture, and the deck's own words."""

from collections.abc import Iterable
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from cardgames_tui.decks.outline import Location
from cardgames_tui.decks.working_deck import WorkingDeck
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

    def __init__(self, working: WorkingDeck) -> None:
        super().__init__(working, working.editor())

    def rows(self) -> Iterable[Row]:
        return (row for row in super().rows() if row.kind == "text")

    def subject(self) -> str:
        return self.working.name

    def paint_side(self, area: Area) -> None:
        paint_note(area, self.working.name, (self.value(("description",)), ""))


class CardScreen(_PartScreen):
    def __init__(self, working: WorkingDeck, path: Location) -> None:
        super().__init__(working, working.editor(str(path[0])), path)

    def objection(self, path: Location, value: Any) -> str:
        cards = self.working.data[str(self.path[0])]
        others = (card.get("name", "") for at, card in enumerate(cards) if at != self.path[1])
        if path == ("name",) and value and value.casefold() in map(str.casefold, others):
            return "The deck has a card of that name already."
        return super().objection(path, value)

    def subject(self) -> str:
        working = self.working
        return f"{working.original or working.name} · {working.summary(self.path).title}"

    def paint_side(self, area: Area) -> None:
        working = self.working
        paint_preview(area, working.info, working.summary(self.path), working.entry(self.path))
