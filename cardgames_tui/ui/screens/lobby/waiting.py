"""A table that is waiting for its players."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES
from cardgames_tui.link.lobby import AtTable
from cardgames_tui.link.lobby_client import LobbyClient
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.palette import SEAT_HUES
from cardgames_tui.ui.menu_art import MenuArt
from cardgames_tui.ui.screens.lobby.page import HostedPage
from cardgames_tui.ui.table_words import names
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label, titled


class WaitingScreen(HostedPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("b", "bots", "start with bots"),
        Binding("slash", "app.chat", "chat"),
        Binding("m", "app.mute", "mute"),
        Binding("question_mark", "rules", "rules"),
        Binding("escape", "leave", "leave"),
    ]
    menu_art: MenuArt

    def __init__(self, client: LobbyClient, at: AtTable) -> None:
        self._info, self._terms = GAMES[at.table.game], at.table.terms
        super().__init__(client, f"{self._info.title} · table {at.table.id}")
        self.menu_art = menu_art_for(self._info)
        self._seats = titled(Label(id="seats", classes="box"), "Seats")

    def boxes(self) -> ComposeResult:
        yield self._seats
        art, tagline = Picture(self.menu_art.paint), Label(self._info.tagline)
        yield titled(Vertical(art, tagline, id="game", classes="box"), self._info.title)

    def show_news(self) -> None:
        if self.client.at is not None:
            self._seats.show(_seats(self.client.at))
        super().show_news()

    def remark(self) -> str:
        return self._terms

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "bots" or self.client.is_player

    def action_bots(self) -> None:
        self.client.fill_with_bots()

    def action_rules(self) -> None:
        self.shell.show_rules(self._info)

    def action_leave(self) -> None:
        self.client.leave_table()


def _seats(at: AtTable) -> list[Span]:
    table = at.table
    text: list[Span] = []
    for number, seat in enumerate(table.seats):
        name = (seat.name, f"bold {SEAT_HUES[number]}") if seat.name else ("open", "dim")
        away = " (away)" * (seat.presence == "away")
        text += [(f"{number + 1}  ", "dim"), name, (f"{away}\n", "dim")]
    waiting = counted(len(names(table, "open")), "more player")
    text.append((f"\nWaiting for {waiting}…\n\n", "accent"))
    if at.code:
        how = "Friends press c in the lobby and type it."
        how = how if table.private else "It is also in the lobby."
        text += [("Table code  ", ""), (at.code, "bold accent"), (f"\n{how}", "dim")]
    return text
