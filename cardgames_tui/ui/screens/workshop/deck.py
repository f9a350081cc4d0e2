"""One deck: its settings and cards, whether it is legal, and saving, testing and playing it."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.editing import Data
from cardgames_tui.decks.entries import PoolCard, entry_models
from cardgames_tui.engine.errors import DeckError, SetupError
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.screens.workshop.card import CardScreen
from cardgames_tui.ui.screens.workshop.form import FormScreen, stepper
from cardgames_tui.ui.screens.workshop.preview import paint_note, paint_preview
from cardgames_tui.ui.screens.workshop.rows import Row
from cardgames_tui.ui.screens.workshop.search import SearchScreen, card_cells, pool
from cardgames_tui.ui.screens.workshop.values import as_text
from cardgames_tui.ui.widgets.columns import Cell
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item


class DeckScreen(FormScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "pool", "add"),
        Binding("n", "new", "new"),
        Binding("s", "save", "save"),
        Binding("t", "test", "test"),
        Binding("p", "play", "play"),
        Binding("escape", "leave", "back"),
        Binding("u", "undo", "undo"),
    ]
    FOLDED = True

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft, draft.editor())
        self._verdict: tuple[Data | None, Span] = (None, ("", ""))
        self._question: MenuDialog | None = None

    def on_screen_resume(self) -> None:
        self.reload()

    def subject(self) -> str:
        return self.draft.name + " · not saved" * (self.draft.unsaved or not self.draft.stored.key)

    def footnote(self) -> Span:
        if self._verdict[0] is not self.data:
            try:
                verdict = (f"✓ Legal: {self.draft.deck().contents()}.", "good")
            except SetupError as error:
                verdict = (f"× {' '.join(str(error).splitlines()[:3])}", "bad")
            self._verdict = (self.data, verdict)
        return self._verdict[1]

    def cells(self, row: Row) -> list[Cell]:
        if row.kind != "entry":
            return super().cells(row)
        counter = stepper(self.draft.copies(row.path), 3) if self.draft.count_key else []
        return [*card_cells(self.draft.summary(row.path)), *counter]

    def paint_side(self, area: Area) -> None:
        row, draft = self.row, self.draft
        if row.kind == "entry":
            paint_preview(area, draft.info, draft.summary(row.path), draft.entry(row.path))
        else:
            text = as_text(self.value(row.path))[:800] if row.kind == "text" else ""
            paint_note(area, row.label.removeprefix("+ "), (row.about, "dim"), (text, ""))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "test":
            # A guest's trial would take the server's processor, with no quota.
            return self.shell.library.has_files
        if action == "step" and self.row.kind == "entry":
            return bool(self.draft.count_key)
        return super().check_action(action, parameters)

    def key_label(self, binding: Binding) -> str:
        labels = {"right": "count", "x": "cut"} if self.row.kind == "entry" else {}
        return labels.get(binding.key) or super().key_label(binding)

    # Cards.

    def choose(self, row: Row) -> None:
        if row.kind == "entry":
            self.app.push_screen(CardScreen(self.draft, row.path))
        else:
            super().choose(row)

    def action_step(self, by: int) -> None:
        if self.row.kind != "entry":
            super().action_step(by)
            return
        with self.refusals():
            self.draft.count(self.row.path, by)
            self.reload()

    def action_remove(self) -> None:
        self.draft.put(self.row.path, None)
        self.reload()

    def action_new(self) -> None:
        self.add(self.row)

    def add(self, row: Row) -> None:
        """A new card, in the list under the cursor."""
        keys = list(entry_models(self.draft.info))
        with self.refusals():
            path = self.draft.invent(str(row.path[0]) if row.path[0] in keys else keys[0])
            self.reload(path)
            self.app.push_screen(CardScreen(self.draft, path))

    def action_pool(self) -> None:
        cards = [card for card in pool(self.shell.library, self.draft.info) if card.entry]
        self.app.push_screen(SearchScreen(cards, self._take, self.footnote))

    def _take(self, card: PoolCard) -> Span:
        try:
            path = self.draft.take(card)
        except DeckError as error:
            return str(error), "bad"
        self.reload(path)
        verdict, style = self.footnote()
        return f"{self.draft.copies(path)} × {card.summary.title}.  {verdict}", style

    # The whole deck.

    def on_paste(self, event: events.Paste) -> None:
        with self.refusals():
            self.draft.paste(event.text)
            self.reload()
            self.remark((f"Pasted in place of the cards; u undoes it.  {self.footnote()[0]}", ""))

    def action_save(self) -> None:
        self._save_and(lambda: None)

    def _save_and(self, then: Action) -> None:
        with self.refusals():
            place = self.draft.save(self.shell.library.save_deck)
            self.remark((f"Saved as {place}", "good"))
            then()

    def action_test(self) -> None:
        from cardgames_tui.ui.screens.workshop.trial import offer_trials

        with self.refusals("It must be legal first. "):
            offer_trials(self, self.draft.deck())

    def action_play(self) -> None:
        with self.refusals("It must be legal first. "):
            self.draft.deck()
            self._save_and(self._set_up)

    def _set_up(self) -> None:
        self.shell.open_setup(self.draft.info, str(self.draft.stored.key))

    def action_leave(self) -> None:
        if self._may_leave(self.action_close):
            self.action_close()

    def may_quit(self) -> bool:
        return self._may_leave(self.app.exit)

    def _may_leave(self, leave: Action) -> bool:
        """If not, it asks, over whatever is open."""
        if self.draft.unsaved:
            if self._question is not None:
                self._question.action_close()
            items = [
                Item("Save", partial(self._save_and, leave)),
                Item("Keep editing", lambda: None),
                Item("Throw the changes away", leave),
            ]
            text = f"{self.draft.name} has changes that are not saved."
            self._question = MenuDialog("Save?", items, text)
            self.app.push_screen(self._question)
        return not self.draft.unsaved
