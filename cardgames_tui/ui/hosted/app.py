"""The app of somebody on a server. The hub says where they are, and the app follows."""

import gc
import os
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.screen import Screen
from textual.timer import Timer

from cardgames_tui.engine.text import counted
from cardgames_tui.games import GameInfo
from cardgames_tui.link.hosted.lobby import (
    Agenda,
    AtTable,
    Chat,
    DecksChanged,
    Farewell,
    HostSays,
    Identity,
    Namesake,
    Notice,
    Welcome,
)
from cardgames_tui.link.hosted.lobby_client import (
    NOTICE_SECONDS,
    Change,
    InLobby,
    LobbyClient,
    MatchBegan,
)
from cardgames_tui.link.hosted.remote import HubLine
from cardgames_tui.link.link import Link
from cardgames_tui.ui.app import CardGamesApp
from cardgames_tui.ui.hosted.attention import Attention
from cardgames_tui.ui.hosted.frame_diff import FrameDiff
from cardgames_tui.ui.hosted.game_host import GameHost
from cardgames_tui.ui.preferences import Preferences
from cardgames_tui.ui.screens.draft.screen import DraftScreen
from cardgames_tui.ui.screens.lobby.chat import ChatDialog, mute_dialog
from cardgames_tui.ui.screens.lobby.greeting import seat_back_dialog
from cardgames_tui.ui.screens.lobby.invitation import invitation_dialog
from cardgames_tui.ui.screens.lobby.new_table import NewTableScreen
from cardgames_tui.ui.screens.lobby.page import HostedPage
from cardgames_tui.ui.screens.lobby.screen import LobbyScreen, code_dialog
from cardgames_tui.ui.screens.lobby.waiting import WaitingScreen
from cardgames_tui.ui.screens.night.hosted import HostedCompetition
from cardgames_tui.ui.screens.play.screen import GameScreen
from cardgames_tui.ui.speeds import SPEEDS
from cardgames_tui.ui.widgets.dialogs import Dialog, notice
from cardgames_tui.ui.widgets.text_field import TextField
from cardgames_tui.ui.words import table_words
from cardgames_tui.ui.words.account_words import key_code_help

NightPage = HostedCompetition | DraftScreen
HOST_SECONDS = 12
WARNING_SECONDS = 10
COLLECT_SECONDS = 0.25
"""After a page has turned, by when it has been drawn."""
WHERE_IS_THE_CURSOR = "\x1b[6n"


class HostedApp(CardGamesApp):
    MENU_NAME = "Lobby"
    SAVED_NOTE = "Every move is saved, and your seat is kept if you leave."
    MAY_SUSPEND = False
    # With priority, so that it is not taken for the key that skips an animation.
    BINDINGS: ClassVar[list[BindingType]] = [Binding("slash", "chat", "chat", priority=True)]

    def __init__(self, line: HubLine, welcome: Welcome) -> None:
        self.client = LobbyClient(line, welcome, lambda: self.clock())
        self._frames = FrameDiff()
        # The first page waits for the hub to say where the visitor is.
        super().__init__(self.client.library, first_page=lambda app: None)
        self._attention = Attention(self.write_raw)
        self.game_host = GameHost(
            self.client, self._attention, self.action_chat, self.action_mute, self.action_next_table
        )
        self._notice_timer: Timer | None = None
        self._countdown: Timer | None = None
        self._terminal_answers = self._warned = False
        self.client.on_ping = self._ping_terminal

    async def on_mount(self) -> None:  # type: ignore[override]
        # Installed, they stay open when the hub turns the page, so typing never becomes moves.
        self.install_screen(ChatDialog(self.client), "chat")
        self.install_screen(code_dialog(self.client), "code")
        self.install_screen(invitation_dialog(self.client), "invite")
        await self.client.open(self._changed, self.call_later)

    def get_driver_class(self) -> type[Driver]:
        frames = self._frames

        class DiffingDriver(super().get_driver_class()):  # type: ignore[misc]
            def write(self, data: str) -> None:
                super().write(frames.shortened(data))

        return DiffingDriver

    def redraw(self) -> None:
        self._frames.forget()
        super().redraw()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize):
            self._frames.forget()
        # A size can also be typed, as an escape sequence. Only the terminal's own is believed.
        if not isinstance(event, events.Resize) or self.is_headless or _is_real(event):
            await super().on_event(event)

    def on_unmount(self) -> None:
        # A panic leaves it at None.
        if self.return_code == 0:
            self.client.quit()

    def copy_to_clipboard(self, text: str) -> None:
        """A server has no business in a guest's clipboard."""

    def _ping_terminal(self) -> None:
        """The question waits behind the frames, and the answer comes back as keys do."""
        self.write_raw(WHERE_IS_THE_CURSOR)
        if not self._terminal_answers:
            self.client.pong()

    def on_cursor_position(self) -> None:
        self._terminal_answers = True
        self.client.pong()

    # Going places.

    def open_menu(self) -> None:
        """From a table, the hub is asked first."""
        if not self.client.at_table:
            self.turn_to(LobbyScreen(self.client))
            self._attention.at_rest("Lobby")
        else:
            self.client.leave_table()

    def try_game(self, open_table: Callable[[], Link]) -> None:
        self.client.from_the_lobby(partial(super().try_game, open_table))

    def turn_to(self, page: Screen[Any]) -> None:
        # A closed screen is a cycle. Once it is collected, its memory serves the next one.
        self.set_timer(COLLECT_SECONDS, lambda: gc.collect())
        self.clear_notifications()
        super().turn_to(page)

    def open_setup(self, info: GameInfo, deck: str = "") -> None:
        self.turn_to(NewTableScreen(info, self.client, deck))

    def open_competition(self, number: int, *, go_on: bool = False) -> None:
        def open_it() -> None:
            with self.refusals("It cannot be opened"):
                found = self.library.competition(number)
                self.turn_to(HostedCompetition(found, self.client, self.action_chat, go_on=go_on))

        self.client.from_the_lobby(open_it)

    def go_on(self, match: int) -> None:
        if link := self.client.go_on(match):
            self.open_game(link)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "invite":
            return self.client.may_invite
        if action != "chat":
            return True
        in_a_field = self.focused is not None and self.focused.check_consume_key("slash", "/")
        return not in_a_field and isinstance(self.page, HostedPage | GameScreen | NightPage)

    def action_chat(self) -> None:
        self._open_afresh("chat")

    def action_code(self) -> None:
        self._open_afresh("code")

    def action_invite(self) -> None:
        self._open_afresh("invite")

    def action_next_table(self) -> None:
        if not self.client.go_to_next():
            self._tell(table_words.NOTHING_NEXT)
            self._show_news()

    def _open_afresh(self, name: str) -> None:
        dialog = self.get_screen(name, Dialog)
        if dialog not in self.screen_stack:
            for field in dialog.query(TextField):
                field.clear()
            self.push_screen(dialog)

    def action_mute(self) -> None:
        self.push_screen(mute_dialog(self.client))

    # What the client reports.

    def _changed(self, change: Change) -> None:
        match change:
            case InLobby():
                self._come_from_table(change)
            case AtTable():
                self._see_table(change)
            case Agenda((first, *_)):
                if first.table.competition and self.client.link is None:
                    self._attention.ring()
                self._call_away(f"{table_words.summary(self.client, first)}.")
            case MatchBegan(link, rematch=False):
                if isinstance(self.page, WaitingScreen):
                    self._attention.ring()
                self.open_game(link)
            case Chat(lines) if lines and self._hides_the_chat and not self._chatting:
                self._tell(f"{lines[-1].name}: {lines[-1].text}")
            case Notice(text):
                (self._tell if isinstance(self.page, NewTableScreen) else self._call_away)(text)
            case Farewell():
                self.exit(return_code=1)
            case _:
                self._hear(change)
        self._attention.wanted_elsewhere(table_words.elsewhere(self.client))
        self._keep_time()
        self._show_news()

    def _come_from_table(self, arrival: InLobby) -> None:
        """A competition's table that is left or called off before the deal leads back to it."""
        left = self.page
        self.open_menu()
        if isinstance(left, WaitingScreen) and left.competition and not arrival.passing_through:
            self.open_competition(left.competition)

    def _hear(self, event: Change) -> None:
        """What concerns the visitor wherever they are."""
        match event:
            case Welcome():
                self._load_settings()
            case HostSays(text, standing=False):
                # Over any screen, and without taking its keys.
                self.notify(text, title="The host says", timeout=HOST_SECONDS, markup=False)
            case Namesake(has_seat=True):
                self.show(seat_back_dialog(self.client, event))
            case Identity(key_code=code) if code:
                self.show(notice("Add another key", key_code_help(code)))
            case DecksChanged() if isinstance(self.page, NewTableScreen):
                self.page.renew_decks()

    @property
    def _hides_the_chat(self) -> bool:
        return self.client.link is not None or isinstance(self.page, NightPage)

    @property
    def _chatting(self) -> bool:
        return isinstance(self.screen, ChatDialog)

    def _load_settings(self) -> None:
        """A guest code brings back that guest's settings too."""
        self.prefer(Preferences.load(self.library))
        if (speed := str(self.library.setting("speed"))) in SPEEDS:
            self.speed = speed

    def _see_table(self, at: AtTable) -> None:
        if at.table.stage == "waiting" and not isinstance(self.page, WaitingScreen):
            self.turn_to(WaitingScreen(self.client, at))
            self._attention.at_rest("Waiting")

    def _keep_time(self) -> None:
        client = self.client
        ticking = (
            client.at.seconds_left if client.at else any(one.due for one in client.agenda.tables)
        )
        if ticking and self._countdown is None:
            self._countdown = self.set_interval(1, self._tick)
        elif self._countdown is not None and not ticking:
            self._countdown.stop()
            self._countdown = None

    def _tick(self) -> None:
        """The rules, the log and the settings hide the table's clock, which runs on."""
        left, update = self.client.seconds_left, self.client.update
        if left is None or left > WARNING_SECONDS or not (update and update.asks):
            self._warned = False
        elif not self._warned and self.screen is not self.page:
            self._warned = True
            self.notify(f"You have {counted(left, 'second')} left to move.", timeout=left)
        self._show_news()

    def _call_away(self, notice: str) -> None:
        """Quietly: it takes no key, and rings no bell."""
        at_a_game = self.client.link is not None and isinstance(self.screen, GameScreen)
        if (
            at_a_game
            or self.page is None
            or isinstance(self.screen, HostedPage | ChatDialog | NightPage)
        ):
            self._tell(notice)
        else:
            self.notify(notice, timeout=NOTICE_SECONDS, markup=False)

    def _tell(self, notice: str) -> None:
        if isinstance(self.page, NewTableScreen):
            self.page.refused(notice)
            notice = ""
        self.client.set_notice(notice)
        if self._notice_timer is not None:
            self._notice_timer.stop()
        self._notice_timer = self.set_timer(NOTICE_SECONDS, self._forget_notice)

    def _forget_notice(self) -> None:
        self.client.set_notice("")
        self._show_news()

    def _show_news(self) -> None:
        for screen in self.screen_stack:
            if isinstance(screen, HostedPage | ChatDialog):
                screen.show_news()
            elif isinstance(screen, GameScreen | NightPage):
                screen.repaint()


def _is_real(resize: events.Resize) -> bool:
    width, height = os.get_terminal_size(0)
    return resize.size.width <= (width or 80) and resize.size.height <= (height or 25)
