"""A table whose players are still agreeing: seats, decks, terms, and who is ready."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import AtTable, SeatInfo
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.link.hosted.pace import NO_SHOW, duration, is_slow
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.menu_art import SMALLEST_MENU_ART, MenuArt
from cardgames_tui.ui.screens.lobby.page import HostedPage
from cardgames_tui.ui.widgets.dialogs import MenuDialog, notice
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label, titled
from cardgames_tui.ui.words import table_words

MOST_TERM_LINES = 5
LONGEST_REMARK = 76


class WaitingScreen(HostedPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "ready(True)", "ready"),
        Binding("u", "ready(False)", "unready"),
        Binding("d", "deck", "deck"),
        Binding("i", "app.invite", "invite"),
        Binding("b", "bots", "start with bots"),
        Binding("x", "free", "free a seat"),
        Binding("y", "app.next_table", show=False),
        Binding("slash", "app.chat", "chat"),
        Binding("m", "app.mute", "mute"),
        Binding("question_mark", "rules", "rules"),
        Binding("escape", "leave", "leave"),
    ]
    menu_art: MenuArt

    def __init__(self, client: LobbyClient, at: AtTable) -> None:
        self._info, self._at = GAMES[at.table.game], at
        super().__init__(client, f"{self._info.title} · table {at.table.id}")
        self.menu_art, self.competition = menu_art_for(self._info), at.table.competition
        self._seats, self._terms = titled(Label(id="seats", classes="box"), "Seats"), Label()

    def boxes(self) -> ComposeResult:
        yield self._seats
        game = Vertical(Picture(self._paint_art), self._terms, id="game", classes="box")
        yield titled(game, self._info.title)

    def _paint_art(self, area: Area) -> None:
        if area.height >= SMALLEST_MENU_ART[1]:
            self.menu_art.paint(area)

    def show_news(self) -> None:
        self._at = self.client.at or self._at
        self._seats.show(_seats(self._at, self.client.name))
        terms = [*self._at.table.terms.split(" · "), self._at.rated]
        self._terms.show(
            ("\n" if len(terms) <= MOST_TERM_LINES else " · ").join(terms), layout=True
        )
        self.refresh_bindings()
        super().show_news()

    def remark(self) -> str:
        if self.client.is_ready and self._at.table.competition:
            return f"In a tournament, whoever is not ready within {duration(NO_SHOW)} forfeits."
        if self.client.is_player and not self.client.is_ready:
            return "Read the terms, and press Enter when you are ready."
        if self.client.is_player and is_slow(self._at.table.turn_seconds):
            return "You need not wait here: your seat is kept, and you are told of your move."
        tagline = self._info.tagline
        return tagline if len(tagline) <= LONGEST_REMARK else tagline.partition(". ")[0] + "."

    def key_label(self, binding: Binding) -> str:
        labels = {
            "b": "bots" if self._has_own_deck or self._freeable() else "start with bots",
            "x": "free seat",
            "m": "" if self._has_own_deck or self._freeable() else "mute",
            "escape": "lobby" if is_slow(self._at.table.turn_seconds) else "leave",
        }
        return labels.get(binding.key, binding.description)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        playing, free = self.client.is_player, table_words.names(self._at.table, "open")
        possible = {
            "ready": playing and parameters != (self.client.is_ready,),
            "deck": playing and self._has_own_deck,
            "bots": playing and free,
            "free": playing and self._freeable(),
        }
        return bool(possible.get(action, True))

    @property
    def _has_own_deck(self) -> bool:
        table = self._at.table
        return not table.competition and any(seat.deck for seat in table.seats)

    def _freeable(self) -> list[Item]:
        client, table = self.client, self._at.table
        absent = [
            Item(f"Stop waiting for {name}", partial(client.free_seat, seat))
            for seat, name in client.not_come.items()
        ]
        own = Item("Give up my own seat", partial(client.give_up_seat, table))
        return absent + [own] * is_slow(table.turn_seconds)

    def action_ready(self, ready: bool) -> None:
        self.client.say_ready(ready)

    def action_deck(self) -> None:
        try:
            decks = [deck for deck in self.client.library.decks(self._info.id) if deck.contents]
        except CardGamesError as error:
            self.shell.show(notice("Your deck", str(error)))
            return
        items = [Item(deck.title, partial(self.client.choose_deck, deck.key)) for deck in decks]
        self.shell.show(MenuDialog("Your deck", items, "Make your own on d in the lobby."))

    def action_bots(self) -> None:
        self.client.fill_with_bots()

    def action_free(self) -> None:
        self.shell.show(MenuDialog("Free a seat", [Item("Back", lambda: None), *self._freeable()]))

    def action_rules(self) -> None:
        self.shell.show_rules(self._info)

    def action_leave(self) -> None:
        self.client.leave_table()


def _seats(at: AtTable, me: str) -> list[Span]:
    table = at.table
    text: list[Span] = []
    for number, seat in enumerate(table.seats):
        name = (seat.name, f"bold {SEAT_HUES[number]}") if seat.name else ("open", "dim")
        deck = f"\n   {seat.deck}" * bool(seat.deck)
        text += [(f"{number + 1}  ", "dim"), name, _state(seat), (f"{deck}\n", "dim")]
    text.append((f"\nWaiting for {table_words.awaited(table, me)}…\n\n", "accent"))
    if at.code:
        how = "Friends press c in the lobby and type it."
        how = how if table.private else "It is also in the lobby."
        text += [("Table code  ", ""), (at.code, "bold accent"), (f"\n{how}", "dim")]
    return text


def _state(seat: SeatInfo) -> Span:
    state = table_words.readiness(seat)
    return f"  {state}" * bool(state), "good" if seat.ready else "dim"
