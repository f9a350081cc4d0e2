"""Every deck, by game."""

from dataclasses import dataclass
from functools import partial

from cardgames_tui.decks.draft import Draft
from cardgames_tui.decks.entries import card_pool, entry_models
from cardgames_tui.decks.folders import user_decks
from cardgames_tui.decks.reader import FAMILIES
from cardgames_tui.decks.stored import StoredDeck
from cardgames_tui.engine.deck import DECK_FORMAT
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import DeckOption, Library
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.dialog import list_row
from cardgames_tui.ui.canvas.parts.keys_line import Command, arrows
from cardgames_tui.ui.canvas.parts.scrolling import visible_rows
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.menu_art import SMALLEST_MENU_ART
from cardgames_tui.ui.screens.workshop.card_search import CardSearch
from cardgames_tui.ui.screens.workshop.deck_pane import DeckPane
from cardgames_tui.ui.screens.workshop.preview import paint_note
from cardgames_tui.ui.screens.workshop.screen import Pane, WorkshopScreen


@dataclass(frozen=True, slots=True)
class Shelved:
    info: GameInfo
    deck: DeckOption


def _family_title(info: GameInfo) -> str:
    return info.title.partition(":")[0]


class Shelf(Pane):
    def __init__(self, shop: WorkshopScreen, library: Library) -> None:
        super().__init__(shop)
        self._library = library
        self._cursor = 0
        self.uncovered()

    def uncovered(self) -> None:
        self._decks = [
            Shelved(info, deck)
            for info in FAMILIES.values()
            for deck in self._library.decks(info.id)
        ]
        self._cursor = min(self._cursor, len(self._decks) - 1)

    def title(self) -> str:
        return "decks"

    def footnote(self) -> Span:
        where = f"in {user_decks()}" if self._library.has_files else "kept on this server."
        return f"A shipped deck opens as a copy. Yours are {where}", "dim"

    def commands(self) -> list[Command]:
        return [
            *arrows(self._move, "deck", vertical=True),
            Command("enter", self._edit, "edit"),
            Command("c", partial(self._edit, copy=True), "copy"),
            Command("n", self._begin, "new, empty"),
            Command("/", self._search, "search all cards"),
            Command("escape", self.shop.back, "menu"),
        ]

    def paint(self, left: Area, right: Area) -> None:
        rows: list[str | int] = []
        for at, one in enumerate(self._decks):
            first_of_game = at == 0 or one.info != self._decks[at - 1].info
            rows += [_family_title(one.info), at] if first_of_game else [at]
        for index, area in visible_rows(left, len(rows), rows.index(self._cursor)):
            row = rows[index]
            if isinstance(row, str):
                area.fill("faint", "─")
                area.text(0, 0, f"{row} ", "bold teal")
                continue
            deck = self._decks[row].deck
            list_row(area, deck.name, focused=row == self._cursor)
            style = {"shipped": "dim", "yours": "good", "broken": "bad"}[deck.owner]
            area.right(0, f" {deck.owner} ", style)
            area.on_click(partial(self._click, row))
        info, deck = self._decks[self._cursor].info, self._decks[self._cursor].deck
        contents = deck.contents or "Not playable yet"
        room = paint_note(right, deck.name, (contents, "teal"), (deck.description, ""))
        if room.width >= SMALLEST_MENU_ART[0] and room.height >= SMALLEST_MENU_ART[1]:
            menu_art_for(info).paint(room)

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._decks)

    def _click(self, index: int) -> None:
        if index == self._cursor:
            self._edit()
        self._cursor = index

    def _edit(self, *, copy: bool = False) -> None:
        chosen = self._decks[self._cursor]
        try:
            draft = Draft.of(self._library.read_deck(chosen.info.id, chosen.deck.key), copy=copy)
        except CardGamesError as error:
            self.shop.remark = (f"Mend it in a text editor first. {error}", "bad")
            return
        self.shop.open(DeckPane(self.shop, draft))

    def _begin(self) -> None:
        """No cards, but whatever tables the game's decks inherit."""
        info = self._decks[self._cursor].info
        usual = self._library.read_deck(info.id, info.load().default_decks[0]).data
        lists: dict[str, object] = {
            key: usual[key] if key in info.load().inherited_keys else []
            for key in entry_models(info)
        }
        header = {"game": info.deck_family, "format": DECK_FORMAT, "name": "My deck"}
        self.shop.open(DeckPane(self.shop, Draft(StoredDeck(info.id, header | lists))))

    def _search(self) -> None:
        cards = [card for info in FAMILIES.values() for card in card_pool(info)]
        self.shop.open(CardSearch(self.shop, cards))
