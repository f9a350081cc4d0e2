"""The lobby: tables, people and chat."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll

from cardgames_tui.engine.text import counted
from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.lobby import Lobby, TableInfo
from cardgames_tui.link.hosted.lobby_client import LobbyClient
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import Span
from cardgames_tui.ui.canvas.parts.big_text import big_text
from cardgames_tui.ui.games import menu_art_for
from cardgames_tui.ui.look.palette import LOGO_HUES
from cardgames_tui.ui.menu_art import SMALLEST_MENU_ART, short_title
from cardgames_tui.ui.screens.lobby import greeting
from cardgames_tui.ui.screens.lobby.chat import hue_of
from cardgames_tui.ui.screens.lobby.game_picker import GamePicker
from cardgames_tui.ui.screens.lobby.page import HostedPage
from cardgames_tui.ui.screens.lobby.table_list import TableList
from cardgames_tui.ui.widgets.dialogs import TextDialog
from cardgames_tui.ui.widgets.menu import Item
from cardgames_tui.ui.widgets.picture import Picture
from cardgames_tui.ui.widgets.text import Label, titled
from cardgames_tui.ui.widgets.text_field import TextField
from cardgames_tui.ui.words.table_words import is_mine, names

STARTS = {
    "n": ("New table", "Play against friends, bots, or people at your own keyboard."),
    "p": ("Quick game", "Begin at once with anybody who is waiting, or in a moment with a bot."),
    "l": ("Clan Wars", "Cross Roka in seven fights of Kari-Ta, or take on today's run."),
    "r": ("Rivals", "Five opponents in every game. Beat one, and the next will play you."),
    "z": ("Puzzles", "Short endings, each with a sure way through. There is another every day."),
    "t": ("Game night", "Tournaments: organise one, sign up for one, or watch."),
}
"""The rows above the tables, by their keys: a title and a remark."""


class LobbyScreen(HostedPage):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("w", "watch", "watch"),
        Binding("x", "give_up", "give up"),
        Binding("y", "app.next_table", show=False),
        Binding("n", "new_table", "new"),
        Binding("c", "app.code", "code"),
        Binding("slash", "app.chat", "chat"),
        Binding("m", "app.mute", "mute"),
        Binding("h", "history", "history"),
        Binding("d", "workshop", "decks"),
        Binding("s", "settings", "settings"),
        Binding("g", "lesson", show=False),
        Binding("k", "account", show=False),
        Binding("question_mark", "rules", "rules"),
        Binding("q", "app.quit", "quit"),
    ]

    def __init__(self, client: LobbyClient) -> None:
        super().__init__(client, "Card games · lobby")
        self._is_new = client.is_newcomer()
        self._shown: Lobby | None = None
        ways = {
            "n": self.action_new_table,
            "p": client.quick_game,
            "l": lambda: self.shell.open_campaign(),
            "r": lambda: self.shell.open_rivals(),
            "z": lambda: self.shell.open_puzzles(),
            "t": lambda: self.shell.open_game_night(),
        }
        starts = [Item([(title, "good")], ways[key], key) for key, (title, _) in STARTS.items()]
        self._menu = TableList(client, starts)
        self._art, self._names = Picture(self._paint_art), Label()
        self._people = VerticalScroll(self._names, id="people", classes="box", can_focus=False)

    def boxes(self) -> ComposeResult:
        yield titled(Vertical(self._menu, self._art, id="tables", classes="box"), "Tables")
        yield self._people

    @property
    def _table(self) -> TableInfo | None:
        return self._menu.table

    def show_news(self) -> None:
        self._menu.show_news()
        if (lobby := self.client.lobby) != self._shown:
            self._shown = lobby
            self._show_people(lobby)
        super().show_news()

    def _show_people(self, lobby: Lobby) -> None:
        rows: list[Span] = []
        for person in lobby.people:
            at = f" {short_title(GAMES[person.at]).split()[0]}" if person.at in GAMES else ""
            rows += [("\n" * bool(rows) + person.name, hue_of(person.name)), (at, "dim")]
        self._names.show(rows, layout=True)
        titled(self._people, f"Here: {len(lobby.people)}")

    def _paint_art(self, area: Area) -> None:
        if self._menu.is_empty:
            hint = "Nobody has opened a table yet. Open one, and it shows here for the others."
            area = area.part(0, area.inset(2).paragraph(0, hint, "dim"))
        if area.height < SMALLEST_MENU_ART[1]:
            return
        if table := self._table:
            menu_art_for(GAMES[table.game]).paint(area)
        else:
            big_text(area, "CARD GAMES", LOGO_HUES)

    def offer(self) -> tuple[list[Span], str]:
        return greeting.offer(self.client, self.shell.keymap, is_new=self._is_new)

    def remark(self) -> str:
        if (table := self._table) is None:
            return STARTS[self._menu.items[self._menu.highlighted or 0].key][1]
        watchers = f" · {counted(table.watchers, 'spectator')}" * bool(table.watchers)
        return f"{'Private · ' * table.private}{table.terms}{watchers}"

    def on_option_list_option_highlighted(self) -> None:
        self._art.repaint()
        self.show_remark()
        self.refresh_bindings()

    def key_label(self, binding: Binding) -> str:
        """A key that would do the same as Enter is not listed."""
        table, verb = self._table, "play" if self._menu.highlighted else "new"
        if table is not None:
            mine = is_mine(table, self.client.name)
            verb = "go" if mine else "join" if names(table, "open") else "watch"
        watch, new = "watch" * (verb == "join"), "new" * bool(table)
        labels = {"down": "", "enter": verb, "w": watch, "n": new}
        labels["m"] = "mute" * bool(self.client.chat.speakers())
        return labels.get(binding.key, binding.description)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "give_up":
            table = self._table if self._table and not self._table.competition else None
            return bool(table and table.stage == "waiting" and is_mine(table, self.client.name))
        return action != "watch" or self._table is not None

    def action_watch(self) -> None:
        if table := self._table:
            self.client.enter(table.id, only_watch=True)

    def action_give_up(self) -> None:
        if table := self._table:
            self.client.give_up_seat(table)

    def action_rules(self) -> None:
        if table := self._table:
            self.shell.show_rules(GAMES[table.game])
        else:
            self.shell.show(greeting.rules_dialog(self.shell))

    def action_lesson(self) -> None:
        self.shell.show(greeting.lesson_dialog(self.shell))

    def action_account(self) -> None:
        self.shell.show(greeting.account_dialog(self.shell, self.client))

    def action_new_table(self) -> None:
        self.shell.turn_to(GamePicker())

    def action_history(self) -> None:
        self.shell.open_history()

    def action_workshop(self) -> None:
        self.shell.open_workshop()

    def action_settings(self) -> None:
        self.shell.show_settings()


def code_dialog(client: LobbyClient) -> TextDialog:
    return TextDialog(
        "Code",
        TextField(longest=greeting.LONGEST_CODE),
        client.use_code,
        "Type the code of a friend's table, or an earlier guest code to get its seat back.",
        lambda code: "You are at a table now. Esc shows it." if client.at_table else None,
    )
