"""Cards from every deck, narrowed by typing."""

from collections.abc import Callable, Sequence
from functools import partial

from cardgames_tui.decks.entries import PoolCard
from cardgames_tui.engine.text import counted, printable
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows
from cardgames_tui.ui.canvas.parts.scrolling import visible_rows
from cardgames_tui.ui.screens.workshop.preview import paint_note, paint_preview
from cardgames_tui.ui.screens.workshop.screen import Pane, WorkshopScreen

LONGEST_QUERY, PAGE = 40, 15


def _searchable(card: PoolCard) -> str:
    summary = card.summary
    words = (summary.title, summary.kind, summary.text, card.deck_name, card.info.title)
    return " ".join(words).casefold()


class CardSearch(Pane):
    """With `pick`, Enter hands a card over and the list stays open for the next."""

    def __init__(
        self,
        shop: WorkshopScreen,
        cards: Sequence[PoolCard],
        pick: Callable[[PoolCard], object] | None = None,
        footnote: Callable[[], Span] | None = None,
    ) -> None:
        super().__init__(shop)
        self._cards = [(card, _searchable(card)) for card in cards]
        self._pick, self._footnote = pick, footnote
        self._search("")

    def _search(self, query: str) -> None:
        self._query, self._cursor = query[:LONGEST_QUERY], 0
        words = self._query.casefold().split()
        found = [card for card, text in self._cards if all(word in text for word in words)]
        self._found = sorted(
            found, key=lambda card: not all(word in card.summary.title.casefold() for word in words)
        )

    def title(self) -> str:
        return "add cards" if self._pick else "all cards"

    def typed(self, text: str) -> None:
        self._search(self._query + printable(text[:LONGEST_QUERY]))

    def footnote(self) -> Span:
        if self._footnote or not self._found:
            return self._footnote() if self._footnote else ("", "")
        card = self._found[self._cursor]
        return f"From the deck {card.deck_name}, for {card.info.deck_family}.", "dim"

    def commands(self) -> list[Command]:
        adding = [Command("enter", self._choose, "add a copy")] if self._pick else []
        return [
            *arrows(self._move, "card", vertical=True),
            Command("pageup", partial(self._move, -PAGE)),
            Command("pagedown", partial(self._move, PAGE)),
            Command("backspace", partial(self._search, self._query[:-1])),
            *adding,
            Command("escape", self.shop.back, "back"),
        ]

    def paint(self, left: Area, right: Area) -> None:
        hint = "" if self._query else "type a name, a kind or a word"
        left.text(
            0, 0, [("Search ", "teal"), (self._query, "bold"), ("▏", "accent"), (hint, "dim")]
        )
        left.right(0, f" {len(self._found)}  ", "dim")
        for index, row in visible_rows(left.part(0, 2), len(self._found), self._cursor):
            summary = self._found[index].summary
            list_row(row, summary.title, focused=index == self._cursor)
            row.right(0, f" {summary.kind} ", "dim")
            row.on_click(partial(self._click, index))
        if self._found:
            card = self._found[self._cursor]
            paint_preview(right, card.info, card.summary, card.entry)
        else:
            searched = counted(len(self._cards), "card")
            paint_note(right, "No match", (f"None of the {searched} has all those words.", "dim"))

    def _move(self, step: int) -> None:
        self._cursor = max(0, min(len(self._found) - 1, self._cursor + step))

    def _click(self, index: int) -> None:
        if index == self._cursor:
            self._choose()
        self._cursor = index

    def _choose(self) -> None:
        if self._pick and self._found:
            self._pick(self._found[self._cursor])
