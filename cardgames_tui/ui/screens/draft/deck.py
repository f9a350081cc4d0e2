"""The cards that somebody has, in their deck or left out of it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from cardgames_tui.decks.offers import Offer
from cardgames_tui.drafting.order import GAME
from cardgames_tui.engine.text import counted
from cardgames_tui.games import find_game
from cardgames_tui.games.kari_ta.rules.cards import FEWEST_CARDS
from cardgames_tui.link.draft import DraftView
from cardgames_tui.link.hosted import pace
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.canvas import Action
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.drafting import POLL_SECONDS, Drafting
from cardgames_tui.ui.games.kari_ta.faces import paint_face
from cardgames_tui.ui.screens.draft.pack import face_of
from cardgames_tui.ui.screens.workshop.card_list import CardList
from cardgames_tui.ui.screens.workshop.page import WorkshopPage
from cardgames_tui.ui.screens.workshop.preview import paint_preview
from cardgames_tui.ui.widgets.columns import Cell, step_at
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import titled

HURRY_SECONDS = 15
ROOM_FOR_TRIBES, ROOM_FOR_PREVIEW = 35, 24


def clock(view: DraftView) -> Span:
    if view.seconds is None:
        return "", ""
    return (
        f"{pace.clock(view.seconds)} left",
        "bold bad" if view.seconds <= HURRY_SECONDS else "dim",
    )


class DraftDeckScreen(WorkshopPage[Offer | str]):
    """It lies over the draft, and closes when a deck is handed in."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,minus", "move(-1)", show=False),
        Binding("right", "move(1)", "cut, add", key_display="←→", priority=True),
        Binding("plus,equals_sign", "move(1)", show=False),
        Binding("tab", "other_side", "other list"),
        Binding("shift+tab", "other_side", show=False),
        Binding("s", "suggest", "suggest a deck"),
        Binding("d", "done", "done"),
        Binding("u", "undo", "undo"),
        Binding("escape", "leave", "back"),
    ]

    def __init__(self, drafting: Drafting, leave: Action) -> None:
        self.spare, self.deck = CardList(self._cells, 1), CardList(self._cells, -1)
        super().__init__(self.spare)
        self._drafting, self._leave, self._seat = drafting, leave, drafting.seat
        self._was_ready = drafting.view.stage == "ready"
        self._earlier: list[Sequence[str]] = []
        self._totals = Picture(self._paint_totals, id="totals")
        self._spare_box = Vertical(self.spare, classes="box")

    def compose_body(self) -> ComposeResult:
        yield self._spare_box
        yield self._side
        yield titled(Vertical(self._totals, self.deck, classes="box"), "Deck")
        yield self._note

    def on_mount(self) -> None:
        self._reload()
        (self.deck if self.deck.rows else self.spare).focus()
        if not self.shell.library.has_files:
            self.set_interval(POLL_SECONDS, self._poll)

    def _poll(self) -> None:
        if self.is_active:
            with self.refusals():
                if missed := self._drafting.refresh():
                    self.remark((missed, "bad"))
            self._reload()

    # What is shown.

    @property
    def card(self) -> Offer | None:
        return (self.deck if self.focused is self.deck else self.spare).card

    def _reload(self) -> None:
        drafting, view = self._drafting, self._drafting.view
        if view.seat != self._seat or (view.stage == "ready") != self._was_ready:
            self.action_close()
            return
        for side, names in ((self.spare, drafting.left_out), (self.deck, view.deck)):
            kinds = Counter(card.kind for card in drafting.in_order(names))
            cards, rows = drafting.in_order(set(names)), list[Offer | str]()
            for kind in kinds:
                rows += [kind, *(card for card in cards if card.kind == kind)]
            if rows != side.rows:
                side.show(rows, rows.index(side.card) if side.card in rows else None)
            side.count(Counter(names), kinds)
            side.can_focus = bool(rows)
        if isinstance(self.focused, CardList) and not self.focused.rows:
            self.action_other_side()
        titled(self._spare_box, f"Left out: {len(drafting.left_out)}")
        self._totals.repaint()
        self.follow_cursor()

    def _cells(self, card: Offer) -> list[Cell]:
        tribe = getattr(card.entry, "tribe", None) or ""
        tribes = [Cell(tribe, "dim", 7)] * (bool(tribe) and self.deck.size.width >= ROOM_FOR_TRIBES)
        return [Cell(card.name), *tribes, Cell(str(card.points), "accent", 2, 1)]

    def _paint_totals(self, area: Area) -> None:
        size = len(self._drafting.view.deck)
        words = f" {size:>2}/{FEWEST_CARDS} cards"
        area.text(1, 0, [*meter(size, FEWEST_CARDS, area.width - len(words) - 2, "teal"), words])

    def paint_side(self, area: Area) -> None:
        if (card := self.card) and area.width < ROOM_FOR_PREVIEW:
            paint_face(area, face_of(card))
        elif card:
            footer = f"{card.clan} · {counted(card.points or 0, 'point')}"
            paint_preview(area, find_game(GAME), card.summary, card.entry, footer)

    def full_title(self) -> str:
        view = self._drafting.view
        name = view.seats[self._seat].name
        return " · ".join(filter(None, (self._drafting.title, name, clock(view)[0])))

    def footnote(self) -> Span:
        drafting, view = self._drafting, self._drafting.view
        if view.stage != "building":
            return f"{drafting.mix(view.deck)}.\n{self._meanwhile()}", ""
        if not view.deck:
            return f"Add {FEWEST_CARDS} cards with → or Enter, or press s for a suggestion.", ""
        is_legal = len(view.deck) >= FEWEST_CARDS
        return f"{drafting.mix(view.deck)}.\n{drafting.about_deck()}", "good" * is_legal

    def _meanwhile(self) -> str:
        if self._drafting.view.stage == "picking":
            return "A pack is waiting: Esc goes to it."
        return self._drafting.about_wait()

    def on_descendant_focus(self) -> None:
        for side in (self.spare, self.deck):
            side.set_pointer(self.focused is side)
        self.follow_cursor()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        stage = self._drafting.view.stage
        if action in ("suggest", "done"):
            return stage == "building"
        return action not in ("move", "undo") or stage != "ready"

    def key_label(self, binding: Binding) -> str:
        labels = {"down": "", "enter": ""}
        if self._drafting.view.stage == "building":
            labels["escape"] = "leave"
        return labels.get(binding.key, binding.description)

    # Building.

    def _change(self, change: Action) -> None:
        before = self._drafting.view.deck
        with self.refusals():
            change()
            self._earlier.append(before)
        self._reload()

    def action_move(self, copies: int) -> None:
        source = self._drafting.left_out if copies > 0 else self._drafting.view.deck
        if self.card and self.card.name in source:
            self._change(partial(self._drafting.move, self.card.name, copies))

    def on_option_list_option_selected(self) -> None:
        self.action_move(-1 if self.focused is self.deck else 1)

    def on_click(self, click: events.Click) -> None:
        if step := step_at(click):
            self.action_move(step)

    def action_suggest(self) -> None:
        self._change(self._drafting.suggest)

    def action_undo(self) -> None:
        if self._earlier:
            with self.refusals():
                self._drafting.build(self._earlier.pop())
            self._reload()

    def action_other_side(self) -> None:
        (self.deck if self.focused is self.spare else self.spare).focus()

    def action_done(self) -> None:
        deck = self._drafting.view.deck
        if len(deck) < FEWEST_CARDS:
            self.remark((f"{self._drafting.about_deck()} s suggests one.", "bad"))
            return
        hand_in = partial(self._change, partial(self._drafting.build, deck, hand_in=True))
        items = [Item("Hand it in", hand_in), Item("Keep building", lambda: None)]
        text = f"You will play every game with these {len(deck)} cards."
        self.app.push_screen(MenuDialog("Done?", items, text))

    def action_leave(self) -> None:
        if self._drafting.view.stage == "building":
            self._leave()
        else:
            self.action_close()
