"""One deck: its settings and cards, whether it is legal, and saving, testing and playing it."""

from dataclasses import replace
from functools import partial

from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.editing import Data, value_at, values_of
from cardgames_tui.decks.entries import PoolCard, card_pool, entry_models, listing_of
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import CardGamesError, SetupError
from cardgames_tui.link.remembered import last_plan, remember_plan
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.dialog import Dialog, Option, list_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows
from cardgames_tui.ui.screens.workshop.card_pane import CardPane
from cardgames_tui.ui.screens.workshop.card_search import CardSearch
from cardgames_tui.ui.screens.workshop.form import Form
from cardgames_tui.ui.screens.workshop.preview import paint_note, paint_preview
from cardgames_tui.ui.screens.workshop.rows import Row
from cardgames_tui.ui.screens.workshop.screen import WorkshopScreen
from cardgames_tui.ui.screens.workshop.trial import offer_trials


def _entry_at(row: Row) -> tuple[str, int]:
    return str(row.path[0]), int(row.path[1])


class DeckPane(Form):
    FOLDED = True

    def __init__(self, shop: WorkshopScreen, draft: Draft) -> None:
        super().__init__(shop, draft, draft.editor())
        self._listing = listing_of(draft.info)
        self._verdict: tuple[Data | None, Span] = (None, ("", ""))

    @property
    def data(self) -> Data:
        return self.draft.data

    def store(self, data: Data) -> None:
        self.draft.replace(data)

    def title(self) -> str:
        return self.draft.name + " · not saved" * (self.draft.unsaved or not self.draft.stored.key)

    def footnote(self) -> Span:
        if self._verdict[0] is not self.data:
            try:
                verdict = (f"✓ Legal: {self.draft.deck().contents()}.", "good")
            except SetupError as error:
                verdict = (f"✗ {' '.join(str(error).splitlines()[:3])}", "bad")
            self._verdict = (self.data, verdict)
        return self._verdict[1]

    def commands(self) -> list[Command]:
        return [
            *super().commands(),
            Command("a", self._open_pool, "add"),
            Command("n", self.add, "new"),
            Command("s", self._save, "save"),
            Command("t", self._test, "test"),
            Command("p", self._play, "play"),
            Command("escape", self._leave, "back"),
            Command("u", self.undo, "undo" * self.draft.can_undo),
        ]

    def row_commands(self, row: Row) -> list[Command]:
        if row.kind != "entry":
            return super().row_commands(row)
        key, index = _entry_at(row)
        counting = arrows(partial(self._count, key, index), "count")
        remove = partial(self.draft.put_entry, key, index, None)
        return [
            *(counting if self._listing.count_key else []),
            Command(
                "enter", lambda: self.shop.open(CardPane(self.shop, self.draft, key, index)), "edit"
            ),
            Command("x", remove, "cut"),
            Command("delete", remove),
        ]

    def paint(self, left: Area, right: Area) -> None:
        self.paint_rows(left)
        row = self.row
        if row.kind == "entry":
            entry = self.draft.entry(*_entry_at(row))
            paint_preview(right, self.draft.info, self._listing.summarise(entry), entry)
        else:
            value = self.value(row.path) if row.kind == "text" else None
            text = " ".join(map(str, value[:200])) if isinstance(value, list) else value or ""
            paint_note(right, row.label.removeprefix("+ "), (row.about, "dim"), (text, ""))

    def paint_row(self, area: Area, row: Row, focused: bool) -> None:
        if row.kind != "entry":
            super().paint_row(area, row, focused)
            return
        summary = self._listing.summarise(self.draft.entry(*_entry_at(row)))
        list_row(area, summary.title, focused=focused)
        counter = 7 if self._listing.count_key else 0
        area.part(0, 0, area.width - counter).right(0, f" {summary.kind} ", "dim")
        if counter:
            copies = str(self.draft.copies(*_entry_at(row)))
            self.paint_stepper(area.part(area.width - counter, 0), row, copies, focused)

    # Cards.

    def _count(self, key: str, index: int, by: int) -> None:
        editor, entry = self.draft.editor(key), self.data[key][index]
        path = (self._listing.count_key,)
        wanted = value_at(entry, editor.shape, path) + by
        if changed := editor.change(entry, path, wanted):
            self.draft.put_entry(key, index, changed)
        elif by < 0:
            self.shop.remark = ("That is the last copy; x cuts the card from the deck.", "accent")
        else:
            self.shop.remark = ("A deck may hold no more copies of that card.", "bad")

    def _append(self, key: str, entry: Data) -> bool:
        index, most = len(self.data[key]), self.draft.shape.fields[key].most
        if index >= most:
            self.shop.remark = (f"The list of {key} is full at {most}; cut one first.", "bad")
            return False
        self.draft.put_entry(key, index, entry)
        self.go_to((key, index))
        return True

    def add(self) -> None:
        """A new card, in the list under the cursor."""
        models = entry_models(self.draft.info)
        key = str(self.row.path[0]) if self.row.path[0] in models else next(iter(models))
        editor, entry = self.draft.editor(key), self.editor.new_entry((key,))
        # The first field that is not a name tells entries apart where there are few: a rank.
        first, shape = next(iter(editor.shape.fields.items()))
        if shape.kind != "text":
            taken = [other[first] for other in self.data[key]]
            entry[first] = next((v for v in values_of(shape) if v not in taken), entry[first])
        mended = editor.mended(entry, (first,))
        if mended and self._append(key, mended):
            self.shop.open(CardPane(self.shop, self.draft, key, len(self.data[key]) - 1))

    def _open_pool(self) -> None:
        cards = [card for card in card_pool(self.draft.info) if card.entry is not None]
        self.shop.open(CardSearch(self.shop, cards, self._take, self.footnote))

    def _take(self, card: PoolCard) -> None:
        entries = (self.draft.entry(card.key, at) for at in range(len(self.data[card.key])))
        titles = [self._listing.summarise(entry).title for entry in entries]
        title = card.summary.title
        if title not in titles:
            self._append(card.key, card.data())
        elif self._listing.count_key:
            self._count(card.key, titles.index(title), 1)
        else:
            self.shop.remark = (f"{title} is in the deck already.", "bad")
        if self.shop.remark is None:
            copies = self.draft.copies(card.key, [*titles, title].index(title))
            verdict, style = self.footnote()
            self.shop.remark = (f"{copies} × {title}.  {verdict}", style)

    # The whole deck.

    def _save(self) -> bool:
        try:
            place = self.draft.save(self.shop.shell.library.save_deck)
            self.shop.remark = (f"Saved as {place}", "good")
        except CardGamesError as error:
            self.shop.remark = (str(error), "bad")
            return False
        return True

    def _legal_deck(self) -> Deck | None:
        try:
            return self.draft.deck()
        except SetupError as error:
            self.shop.remark = (f"It must be legal first. {error}", "bad")
            return None

    def _test(self) -> None:
        if deck := self._legal_deck():
            offer_trials(self.shop, deck)

    def _play(self) -> None:
        if not (self._legal_deck() and self._save()):
            return
        shell, info, key = self.shop.shell, self.draft.info, str(self.draft.stored.key)
        plan = last_plan(shell.library, info)
        remember_plan(shell.library, replace(plan, decks=(key, *plan.decks[1:])))
        shell.open_setup(info)

    def _leave(self) -> None:
        if not self.ask_before_losing_work(self.shop.back):
            self.shop.back()

    def ask_before_losing_work(self, then: Action) -> bool:
        def finish(*, save: bool) -> None:
            self.shop.close_overlay()
            if not save or self._save():
                then()

        if self.draft.unsaved:
            options = [
                Option("Save", partial(finish, save=True)),
                Option("Keep editing", self.shop.close_overlay),
                Option("Throw the changes away", partial(finish, save=False)),
            ]
            text = f"{self.draft.name} has changes that are not saved."
            self.shop.show_overlay(Dialog("Save?", options, self.shop.close_overlay, text))
        return self.draft.unsaved
