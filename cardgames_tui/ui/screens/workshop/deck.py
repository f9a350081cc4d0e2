"""A deck of a game with no pool, as a form: its settings and its cards."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from cardgames_tui.decks.entries import PoolCard, entry_models
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.screens.workshop.card import CardScreen
from cardgames_tui.ui.screens.workshop.form import FormScreen, stepper
from cardgames_tui.ui.screens.workshop.preview import paint_note, paint_preview
from cardgames_tui.ui.screens.workshop.rows import Row
from cardgames_tui.ui.screens.workshop.search import SearchScreen, card_cells, pool
from cardgames_tui.ui.screens.workshop.values import as_text
from cardgames_tui.ui.screens.workshop.whole_deck import DECK_KEYS, WholeDeckPage
from cardgames_tui.ui.widgets.columns import Cell


class DeckScreen(FormScreen, WholeDeckPage[Row]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "pool", "add"),
        Binding("n", "new", "new"),
        *DECK_KEYS,
        Binding("u", "undo", "undo"),
    ]
    FOLDED = True

    def __init__(self, working: WorkingDeck) -> None:
        super().__init__(working, working.editor())

    def cells(self, row: Row) -> list[Cell]:
        if row.kind != "entry":
            return super().cells(row)
        counter = stepper(self.working.copies(row.path), 3) if self.working.count_key else []
        return [*card_cells(self.working.summary(row.path)), *counter]

    def paint_side(self, area: Area) -> None:
        row, working = self.row, self.working
        if row.kind == "entry":
            paint_preview(area, working.info, working.summary(row.path), working.entry(row.path))
        else:
            text = as_text(self.value(row.path))[:800] if row.kind == "text" else ""
            paint_note(area, row.label.removeprefix("+ "), (row.about, "dim"), (text, ""))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "step" and self.row.kind == "entry":
            return bool(self.working.count_key)
        return super().check_action(action, parameters)

    def key_label(self, binding: Binding) -> str:
        labels = {"right": "count", "x": "cut"} if self.row.kind == "entry" else {}
        return labels.get(binding.key) or super().key_label(binding)

    def choose(self, row: Row) -> None:
        if row.kind == "entry":
            self.app.push_screen(CardScreen(self.working, row.path))
        else:
            super().choose(row)

    def action_step(self, by: int) -> None:
        if self.row.kind != "entry":
            super().action_step(by)
            return
        with self.refusals():
            self.working.count(self.row.path, by)
            self.reload()

    def action_remove(self) -> None:
        self.working.put(self.row.path, None)
        self.reload()

    def action_new(self) -> None:
        self.add(self.row)

    def add(self, row: Row) -> None:
        """A new card, in the list under the cursor."""
        keys = list(entry_models(self.working.info))
        with self.refusals():
            path = self.working.invent(str(row.path[0]) if row.path[0] in keys else keys[0])
            self.just_added = self.working.data
            self.reload(path)
            self.app.push_screen(CardScreen(self.working, path))

    def action_pool(self) -> None:
        cards = [card for card in pool(self.shell.library, self.working.info) if card.entry]
        self.app.push_screen(SearchScreen(cards, self._take, self.footnote))

    def _take(self, card: PoolCard) -> Span:
        try:
            path = self.working.take(card)
        except DeckError as error:
            return str(error), "bad"
        self.reload(path)
        verdict, style = self.footnote()
        return f"{self.working.copies(path)} × {card.summary.title}.  {verdict}", style
