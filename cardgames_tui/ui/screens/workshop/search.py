"""Cards from every deck, narrowed by typing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widgets import Input

from cardgames_tui.decks.entries import PoolCard, card_pool
from cardgames_tui.decks.offers import whole_pool
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.engine.deck import Deck
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.listing import Summary
from cardgames_tui.engine.text import counted
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import Library
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span, width_of
from cardgames_tui.ui.screens.workshop.page import WorkshopPage
from cardgames_tui.ui.screens.workshop.preview import paint_note, paint_preview
from cardgames_tui.ui.widgets.columns import Cell, ColumnList
from cardgames_tui.ui.widgets.text_field import TextField


def readable_decks(library: Library, info: GameInfo) -> Iterator[Deck]:
    for option in library.decks(info.id):
        with suppress(CardGamesError):
            yield WorkingDeck(library.read_deck(info.id, option.key)).validated()


def pool(library: Library, info: GameInfo) -> list[PoolCard]:
    """The game's own pool, if it has one, and whatever else its decks hold."""
    key = info.load().list_key
    cards = {
        offer.summary: PoolCard(info, offer.summary, "", key, offer.entry)
        for offer in whole_pool(info.id).values()
    }
    in_decks = {card.summary: card for card in card_pool(info, readable_decks(library, info))}
    return list((cards | in_decks).values())


def card_cells(card: Summary) -> list[Cell]:
    return [Cell(card.title), Cell(card.kind, "dim", max(1, width_of(card.kind)))]


def _searchable(card: PoolCard) -> str:
    summary = card.summary
    words = (summary.title, summary.kind, summary.text, card.deck_name, card.info.title)
    return " ".join(words).casefold()


class SearchScreen(WorkshopPage[PoolCard]):
    """With `take`, Enter hands a card over, and the list stays open for the next."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "list('cursor_up')", show=False),
        Binding("down", "list('cursor_down')", "card", key_display="↑↓", priority=True),
        Binding("pageup", "list('page_up')", show=False),
        Binding("pagedown", "list('page_down')", show=False),
        Binding("enter", "list('select')", "add a copy", priority=True),
        Binding("escape", "close", "back"),
    ]

    def __init__(
        self,
        cards: Sequence[PoolCard],
        take: Callable[[PoolCard], Span] | None = None,
        verdict: Callable[[], Span] | None = None,
    ) -> None:
        query = TextField(longest=40, placeholder="Search: type a name, a kind or a word")
        super().__init__(ColumnList(lambda card: card_cells(card.summary)), query)
        self._cards, self._take = [(card, _searchable(card)) for card in cards], take
        self._verdict = verdict
        self.listing.can_focus = False
        self.listing.show(cards)

    def on_input_changed(self, event: Input.Changed) -> None:
        words = event.value.casefold().split()
        found = [card for card, text in self._cards if all(word in text for word in words)]
        found.sort(key=lambda card: not all(w in card.summary.title.casefold() for w in words))
        if found != self.listing.rows:
            self.listing.show(found, 0)
        self.remark()

    async def action_list(self, action: str) -> None:
        await self.listing.run_action(action)

    def on_option_list_option_selected(self) -> None:
        if self._take and self.listing.row:
            self.remark(self._take(self.listing.row))

    def key_label(self, binding: Binding) -> str:
        return binding.description * bool(self._take or binding.key != "enter")

    def subject(self) -> str:
        return f"{'add cards' if self._take else 'all cards'} · {len(self.listing.rows)} found"

    def footnote(self) -> Span:
        if self._verdict:
            return self._verdict()
        card = self.listing.row
        if card is None:
            return "", ""
        source = f"deck {card.deck_name}" if card.deck_name else "pool"
        return f"From the {source}, for {card.info.deck_family}.", "dim"

    def paint_side(self, area: Area) -> None:
        if card := self.listing.row:
            paint_preview(area, card.info, card.summary, card.entry)
        else:
            searched = counted(len(self._cards), "card")
            paint_note(area, "No match", (f"None of the {searched} has all those words.", "dim"))
