"""The line that narrows a pool, and the menus that write terms into it."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from cardgames_tui.decks.filters import terms_for
from cardgames_tui.decks.offers import Offer
from cardgames_tui.engine.text import counted
from cardgames_tui.ui.screens.workshop.values import spoken
from cardgames_tui.ui.widgets.dialogs import MenuDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.text_field import TextField

LONGEST_QUERY = 120
FIRST_TRAITS = ("kind", "clan", "tribe", "verb", "points", "attack", "kariqo")
"""The menu has these first, and then whatever else the cards have."""


class FilterField(TextField):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "done"),
        Binding("down", "submit", show=False),
    ]

    def __init__(self, cards: Sequence[Offer]) -> None:
        super().__init__(longest=LONGEST_QUERY, placeholder="/ a word, or attack>3", selected=True)
        self._cards = cards

    def offer_terms(self) -> None:
        """Only those that would leave a card."""
        found = [card.traits for card in self._cards if card.suits(self.value)]
        keys = dict.fromkeys(key for traits in found for key in traits)
        ordered = dict.fromkeys([*filter(keys.__contains__, FIRST_TRAITS), *keys])

        def offer_values(key: str) -> None:
            items = [
                Item(f"{label} ({counted(count, 'card')})", partial(self._add, term))
                for label, term, count in terms_for(key, found)
            ]
            self.app.push_screen(MenuDialog(spoken(key), items))

        items = [Item(spoken(key), partial(offer_values, key)) for key in ordered]
        items += [Item("show all cards again", self.clear)] * bool(self.value)
        self.app.push_screen(MenuDialog("Filter by…", items))

    def _add(self, term: str) -> None:
        self.value = f"{self.value} {term}".strip()
