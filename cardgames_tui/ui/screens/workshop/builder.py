"""A deck beside the pool that it is built from."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from cardgames_tui.decks.offers import Offer
from cardgames_tui.decks.outline import Location
from cardgames_tui.decks.pool import budget_for
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.errors import DeckError
from cardgames_tui.engine.text import counted
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.meter import meter
from cardgames_tui.ui.screens.workshop.card import CardScreen, DetailsScreen
from cardgames_tui.ui.screens.workshop.card_list import CardList
from cardgames_tui.ui.screens.workshop.filter_field import FilterField
from cardgames_tui.ui.screens.workshop.preview import paint_note, paint_preview
from cardgames_tui.ui.screens.workshop.whole_deck import DECK_KEYS, WholeDeckPage
from cardgames_tui.ui.widgets.columns import Cell, step_at
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import titled

ORDERS: dict[str, Callable[[Offer], Any]] = {
    "clan": lambda card: 0,
    "points": lambda card: -(card.points or 0),
    "kind": lambda card: card.kind,
    "name": lambda card: card.name,
}
MORE = [
    Binding("r", "details", "Rename it, or describe it"),
    Binding("n", "new", "Invent a card"),
    Binding("c", "change", "Change this card"),
    Binding("o", "order", "Order the pool another way"),
    Binding("u", "undo", "Undo"),
]
ROOM_FOR_KINDS = 42
BESIDE_A_NAME = 10
"""The pointer, the count, the points and the scroll bar."""


class BuilderScreen(WholeDeckPage[Offer | str]):
    AUTO_FOCUS = "#pool ColumnList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,minus", "step(-1)", show=False),
        Binding("right", "step(1)", "cut, add", key_display="←→", priority=True),
        Binding("plus,equals_sign,space", "step(1)", show=False),
        Binding("x,delete", "hold(0)", show=False),
        *(Binding(str(count), f"hold({count})", show=False) for count in range(10)),
        Binding("tab", "other_side", "deck"),
        Binding("shift+tab", "other_side", show=False),
        Binding("slash", "search", "find"),
        Binding("f", "filter", "filter"),
        Binding("m", "more", "more"),
        *DECK_KEYS,
        *(Binding(more.key, more.action, show=False) for more in MORE),
    ]

    def __init__(self, working: WorkingDeck, offers: Mapping[str, Offer]) -> None:
        """`offers` may be any part of the pool, and may limit the copies."""
        self.pool, self.cards = CardList(self._pool_cells, 1), CardList(_deck_cells, -1)
        super().__init__(self.pool)
        self.working, self._offers, self._order = working, offers, next(iter(ORDERS))
        self._query = FilterField(list(offers.values()))
        self._totals = Picture(self._paint_totals, id="totals")
        self._pool_box = Vertical(self._query, self.pool, id="pool", classes="box")
        self._deck_box = Vertical(self._totals, self.cards, id="deck", classes="box")
        self._held: dict[str, int] = {}
        self._edited: int | None = None
        """The entry whose form is open. The cursor goes to it afterwards, if it is still there."""

    def compose_body(self) -> ComposeResult:
        yield self._pool_box
        yield self._side
        yield titled(self._deck_box, "Deck")
        yield self._note

    def on_mount(self) -> None:
        self._show_pool()

    # What is shown.

    @property
    def card(self) -> Offer | None:
        return (self.cards if self.focused is self.cards else self.pool).card

    def reload(self) -> None:
        held, was = self.working.held(), self.cards.card
        edited, self._edited = self._edited if self._edited != len(held) else None, None
        if edited is not None:
            was = held[edited][0]
        self._held = {card.name: copies for card, copies in held}
        kinds, rows = Counter[str](), list[Offer | str]()
        for card, copies in held:
            kinds[card.kind] += copies
        for kind in sorted(kinds):
            rows += [kind, *(card for card, _ in held if card.kind == kind)]
        name = was.name if was else None
        places = (at for at, row in enumerate(rows) if isinstance(row, Offer) and row.name == name)
        if edited is not None or rows != self.cards.rows:
            self.cards.show(rows, next(places, None))
        for side in (self.pool, self.cards):
            side.count(self._held, kinds)
        if not rows and self.focused is self.cards:
            self.pool.focus()
        self.cards.can_focus = bool(rows)
        if edited is not None:
            self.cards.focus()
        self._totals.repaint()
        self.follow_cursor()

    def _show_pool(self) -> None:
        query = self._query.value
        found = sorted(
            (one for one in self._offers.values() if one.suits(query)), key=ORDERS[self._order]
        )
        found.sort(key=lambda card: not card.name.casefold().startswith(query.strip().casefold()))
        if found != self.pool.rows:
            self.pool.show(found, 0)
        titled(self._pool_box, f"Pool: {len(found)}, by {self._order}")
        self.remark()

    on_input_changed = _show_pool

    def _pool_cells(self, card: Offer) -> list[Cell]:
        numbers = "".join(re.findall(r"\d+/\d+", card.summary.kind))
        if self.pool.size.width >= ROOM_FOR_KINDS:
            about = [Cell(f"{card.kind} {numbers}", "dim", 13)]
        else:
            fits = len(f"{card.name} {numbers}") <= self.pool.size.width - BESIDE_A_NAME
            about = [Cell(numbers, "dim", len(numbers))] * (fits and bool(numbers))
        return [Cell(card.name), *about, _points(card)]

    def _paint_totals(self, area: Area) -> None:
        cost, size = self.working.cost(), sum(self._held.values())
        assert cost is not None
        fewest = self.working.info.load().listing.fewest_cards
        budget = budget_for(max(size, fewest))
        for y, (value, full, unit, hue) in enumerate(
            [
                (size, max(size, fewest), "cards ", "teal"),
                (cost.points, budget, "points", "bad" if cost.points > budget else "accent"),
            ]
        ):
            words = f" {value:>3}/{full:<3} {unit}"
            area.text(1, y, [*meter(value, full, area.width - len(words) - 2, hue), words])

    def paint_side(self, area: Area) -> None:
        if card := self.card:
            price = counted(card.points, "point") if card.points is not None else "custom"
            footer = " · ".join(filter(None, (card.clan, price)))
            paint_preview(area, self.working.info, card.summary, card.entry, footer)
        else:
            paint_note(area, "No match", ("No card suits all of that. Esc clears it.", "dim"))

    def footnote(self) -> Span:
        if self._held or self.working.unsaved:
            return super().footnote()
        return (
            "→ adds a copy, ← cuts one, and a digit sets how many. Or paste a list or a code.",
            "dim",
        )

    def on_descendant_focus(self) -> None:
        for side in (self.pool, self.cards):
            side.set_pointer((side is self.cards) == (self.focused is self.cards))
        self.follow_cursor()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.focused is not self._query or action in ("leave", "other_side")

    def key_label(self, binding: Binding) -> str:
        if self.focused is self._query:
            return {"enter": "to the cards", "escape": "clear"}.get(binding.key, "")
        labels = {"down": "", "enter": "", "tab": "pool" if self.focused is self.cards else "deck"}
        if self.size.width < 100:
            labels |= {"p": "", "e": ""}
        if self._query.value:
            labels["escape"] = "all cards"
        return labels.get(binding.key, binding.description)

    # Adding and cutting.

    def action_step(self, by: int) -> None:
        if card := self.card:
            self.action_hold(max(0, self._held.get(card.name, 0) + by))

    def action_hold(self, copies: int) -> None:
        if card := self.card:
            with self.refusals():
                most = self._offers.get(card.name, card).most
                if most is not None and copies > most:
                    raise DeckError(f"You have only {counted(most, 'copy', 'copies')} of it.")
                self.working.hold(card, copies)
                self.reload()

    def on_option_list_option_selected(self) -> None:
        if self.focused is self.cards:
            self.action_change()
        else:
            self.action_step(1)

    def on_click(self, click: events.Click) -> None:
        if step := step_at(click):
            self.action_step(step)

    def action_undo(self) -> None:
        self.working.undo()
        self.reload()

    # Finding.

    def action_other_side(self) -> None:
        (self.cards if self.focused is self.pool else self.pool).focus()

    def action_search(self) -> None:
        self._query.focus()

    def on_input_submitted(self) -> None:
        self.pool.focus()

    def action_filter(self) -> None:
        self.pool.focus()
        self._query.offer_terms()

    def action_order(self) -> None:
        orders = list(ORDERS)
        self._order = orders[(orders.index(self._order) + 1) % len(orders)]
        self._show_pool()

    def action_leave(self) -> None:
        if self._query.value or self.focused is self._query:
            self._query.clear()
            self.pool.focus()
        else:
            super().action_leave()

    # The rest.

    def action_more(self) -> None:
        others = [
            Binding("e", "share", "Export it as a code or a list"),
            Binding("p", "play", "Save it and play"),
        ]
        items = [
            Item(f"{more.description} ({more.key})", getattr(self, f"action_{more.action}"))
            for more in (*others, *MORE)
        ]
        about = "A digit sets a card's copies. To import a list or a code, just paste it."
        self.app.push_screen(MenuDialog("More", items, about))

    def action_details(self) -> None:
        self.app.push_screen(DetailsScreen(self.working))

    def action_new(self) -> None:
        with self.refusals():
            path = self.working.invent(self.working.info.load().list_key)
            self.just_added = self.working.data
            self._edit(path)

    def action_change(self) -> None:
        if card := self.card:
            if card.name not in self._held:
                self.action_hold(1)
                self.just_added = self.working.data if card.name in self._held else None
            if path := self.working.path_of(card.name):
                self._edit(path)

    def _edit(self, path: Location) -> None:
        self._edited = int(path[-1])
        self.app.push_screen(CardScreen(self.working, path))


def _deck_cells(card: Offer) -> list[Cell]:
    return [Cell(card.name), _points(card)]


def _points(card: Offer) -> Cell:
    return Cell("*", "bad", 2, 1) if card.points is None else Cell(str(card.points), "accent", 2, 1)
