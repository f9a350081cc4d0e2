"""What every screen that shows a whole deck can do with it: save, test, play, paste and share."""

from functools import partial

from textual import events
from textual.binding import Binding

from cardgames_tui.decks.editing import Data
from cardgames_tui.decks.fairness import advice_on, in_short
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.screens.workshop.page import WorkshopPage, pasted_text
from cardgames_tui.ui.screens.workshop.share import offer_to_share
from cardgames_tui.ui.screens.workshop.trial import offer_trials
from cardgames_tui.ui.widgets.columns import T
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item

DECK_KEYS = [
    Binding("s", "save", "save"),
    Binding("t", "test", "test"),
    Binding("p", "play", "play"),
    Binding("e", "share", "export"),
    Binding("escape", "leave", "back"),
]


class WholeDeckPage(WorkshopPage[T]):
    working: WorkingDeck
    _verdict: tuple[Data | None, Span] = (None, ("", ""))
    _question: MenuDialog | None = None
    just_added: Data | None = None
    """The deck with a card whose form is opening. If that changes nothing, the card goes again."""

    def reload(self) -> None:
        raise NotImplementedError

    def on_screen_resume(self) -> None:
        if self.is_active:
            if self.working.data is self.just_added:
                self.working.undo()
            self.just_added = None
        self.reload()

    def subject(self) -> str:
        working = self.working
        if working.original:
            return f"{working.original} · changes go to a copy"
        return working.title + " · not saved" * (working.unsaved or not working.stored.key)

    def footnote(self) -> Span:
        if self._verdict[0] is not self.working.data:
            self._verdict = (self.working.data, self._judge())
        return self._verdict[1]

    def _judge(self) -> Span:
        try:
            deck, cost = self.working.deck(), self.working.cost()
        except SetupError as error:
            return f"× {' '.join(str(error).splitlines()[:3])}", "bad"
        legal = f"✓ Legal: {deck.contents()}"
        if cost and cost.faults:
            return f"{legal}, but custom. {in_short(cost.faults)}", "accent"
        return f"{legal}{', and fair' * bool(cost)}.{advice_on(deck)}", "good"

    def on_paste(self, event: events.Paste) -> None:
        with self.refusals():
            self.working.paste(pasted_text(event, self.shell.library))
            self.reload()
            self.remark((f"Pasted in place of the cards; u undoes it.  {self.footnote()[0]}", ""))

    def action_share(self) -> None:
        offer_to_share(self, self.working)

    def action_save(self) -> None:
        self._save_and(lambda: None)

    def _save_and(self, then: Action) -> None:
        with self.refusals():
            place = self.working.save(self.shell.library.save_deck)
            self.remark((f"Saved as {place}", "good"))
            then()

    def action_test(self) -> None:
        with self.refusals("It must be legal first. "):
            self.working.deck()
            offer_trials(self.shell, self.working)

    def action_play(self) -> None:
        with self.refusals("It must be legal first. "):
            self.working.deck()
            self._save_and(self._set_up)

    def _set_up(self) -> None:
        self.shell.open_setup(self.working.info, str(self.working.stored.key))

    def action_leave(self) -> None:
        if self._may_leave(self.action_close):
            self.action_close()

    def may_quit(self) -> bool:
        return self._may_leave(self.app.exit)

    def _may_leave(self, leave: Action) -> bool:
        """If not, it asks, over whatever is open."""
        if self.working.unsaved:
            if self._question is not None:
                self._question.action_close()
            items = [
                Item("Save", partial(self._save_and, leave)),
                Item("Keep editing", lambda: None),
                Item("Throw the changes away", leave),
            ]
            text = f"{self.working.name} has changes that are not saved."
            self._question = MenuDialog("Save?", items, text)
            self.app.push_screen(self._question)
        return not self.working.unsaved
