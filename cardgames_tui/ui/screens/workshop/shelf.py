"""Every deck, by game."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from cardgames_tui.decks.fairness import CUSTOM
from cardgames_tui.decks.folders import user_decks
from cardgames_tui.decks.offers import whole_pool
from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.decks.working_deck import WorkingDeck
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import DeckOption
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import SMALLEST_MENU_ART
from cardgames_tui.ui.screens.workshop.builder import BuilderScreen
from cardgames_tui.ui.screens.workshop.deck import DeckScreen
from cardgames_tui.ui.screens.workshop.page import WorkshopPage, pasted_text
from cardgames_tui.ui.screens.workshop.preview import paint_note
from cardgames_tui.ui.screens.workshop.search import SearchScreen, pool
from cardgames_tui.ui.screens.workshop.share import offer_to_share
from cardgames_tui.ui.widgets.columns import Cell, ColumnList
from cardgames_tui.ui.widgets.dialogs import question

Shelved = tuple[GameInfo, DeckOption | None]
"""Without a deck, it is the game's heading."""

OWNER_STYLES = {
    "shipped": "dim",
    "host's": "dim",
    "yours": "good",
    "unfinished": "accent",
    "broken": "bad",
}


def _cells(row: Shelved) -> list[Cell]:
    deck = row[1]
    return (
        [
            Cell(deck.name),
            Cell("custom" * deck.is_custom, "accent", 6),
            Cell(deck.owner, OWNER_STYLES[deck.owner], 10, 1),
        ]
        if deck
        else []
    )


def _family(info: GameInfo) -> str:
    return info.title.partition(":")[0]


def _heading(row: Shelved) -> str:
    return "" if row[1] else _family(row[0])


def _identity(row: Shelved) -> tuple[str, str]:
    return row[0].id, row[1].key if row[1] else ""


def editor_for(working: WorkingDeck) -> BuilderScreen | DeckScreen:
    offers = whole_pool(working.info.id)
    return BuilderScreen(working, offers) if offers else DeckScreen(working)


class ShelfScreen(WorkshopPage[Shelved]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "edit(True)", "copy"),
        Binding("n", "new", "new"),
        Binding("e", "share", "export"),
        Binding("x", "delete", "delete"),
        Binding("delete", "delete", show=False),
        Binding("slash", "search", "all cards"),
        Binding("escape", "app.menu", "menu"),
    ]

    def __init__(self, opened: WorkingDeck | None = None) -> None:
        super().__init__(ColumnList(_cells, _heading))
        self._opened = opened

    def on_mount(self) -> None:
        if self._opened is not None:
            self.app.push_screen(editor_for(self._opened))

    def on_screen_resume(self) -> None:
        """The cursor goes to a deck that has just been made."""
        decks, known = self.shell.library.decks, set(map(_identity, self.listing.rows))
        rows = [(info, deck) for info in FAMILIES.values() for deck in (None, *decks(info.id))]
        made = (at for at, row in enumerate(rows) if known and _identity(row) not in known)
        self.listing.show(rows, next(made, None))

    def subject(self) -> str:
        return "decks"

    def footnote(self) -> Span:
        where = f"in {user_decks()}" if self.shell.library.has_files else "kept on this server."
        new = f"n begins a {_family(row[0])} deck. " if (row := self.listing.row) else ""
        return f"{new}Paste a list or a code to import it. Yours are {where}", "dim"

    def key_label(self, binding: Binding) -> str:
        return {"down": "deck", "enter": "edit"}.get(binding.key, binding.description)

    def paint_side(self, area: Area) -> None:
        info, deck = self.listing.row or (None, None)
        if info and deck:
            contents = deck.contents + CUSTOM * deck.is_custom or "Not playable yet"
            room = paint_note(area, deck.name, (contents, "teal"), (deck.description, ""))
            if room.width >= SMALLEST_MENU_ART[0] and room.height >= SMALLEST_MENU_ART[1]:
                menu_art_for(info).paint(room)

    def on_option_list_option_selected(self) -> None:
        self.action_edit()

    def action_edit(self, copy: bool = False) -> None:
        info, deck = self.listing.row or (None, None)
        if info and deck:
            self._open(info, deck.key, partial(WorkingDeck.of, copy=copy))

    def action_new(self) -> None:
        if row := self.listing.row:
            self._open(row[0], row[0].load().default_decks[0], WorkingDeck.empty)

    def _open(self, info: GameInfo, key: str, working: Callable[[StoredDeck], WorkingDeck]) -> None:
        library = self.shell.library
        with self.refusals("Mend it in a text editor first. " * library.has_files):
            self.app.push_screen(editor_for(working(library.read_deck(info.id, key))))

    def on_paste(self, event: events.Paste) -> None:
        with self.refusals():
            self.app.push_screen(
                editor_for(WorkingDeck.pasted(pasted_text(event, self.shell.library)))
            )

    def action_share(self) -> None:
        info, deck = self.listing.row or (None, None)
        if info and deck:
            with self.refusals():
                offer_to_share(self, WorkingDeck(self.shell.library.read_deck(info.id, deck.key)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        _, deck = self.listing.row or (None, None)
        return action != "delete" or bool(deck and deck.is_own)

    def action_delete(self) -> None:
        info, deck = self.listing.row or (None, None)
        if info and deck:
            text = f"{deck.name} will be gone for good. Games played with it are kept."
            delete = partial(self._delete, info, deck)
            self.app.push_screen(
                question("Delete this deck?", text, "Keep it", "Delete it", delete)
            )

    def _delete(self, info: GameInfo, deck: DeckOption) -> None:
        with self.refusals():
            self.shell.library.delete_deck(info.id, deck.key)
            self.on_screen_resume()
            self.remark((f"Deleted {deck.name}.", "good"))

    def action_search(self) -> None:
        cards = [card for info in FAMILIES.values() for card in pool(self.shell.library, info)]
        self.app.push_screen(SearchScreen(cards))
