"""The app of somebody on a server. The hub says where they are, and the app follows."""

import os
from collections.abc import Sequence
from functools import partial
from typing import cast

from textual import events
from textual.timer import Timer

from cardgames_tui.games import GameInfo, find_game
from cardgames_tui.link.chat_log import EVERYBODY
from cardgames_tui.link.lobby import (
    LONGEST_CHAT,
    AtTable,
    Chat,
    Farewell,
    Notice,
    Welcome,
)
from cardgames_tui.link.lobby_client import NOTICE_SECONDS, Change, InLobby, LobbyClient, MatchBegan
from cardgames_tui.link.messages import Seated, Update
from cardgames_tui.link.remote import HubLine
from cardgames_tui.ui import table_words
from cardgames_tui.ui.app import CardGamesApp
from cardgames_tui.ui.canvas.lines import Line, shortened
from cardgames_tui.ui.canvas.parts.dialog import Dialog, Option
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.canvas.parts.text_box import TextBox
from cardgames_tui.ui.preferences import Preferences
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.lobby.attention import Attention
from cardgames_tui.ui.screens.lobby.new_table import NewTableScreen
from cardgames_tui.ui.screens.lobby.screen import LobbyScreen
from cardgames_tui.ui.screens.lobby.talk import paint_chat
from cardgames_tui.ui.screens.lobby.waiting import WaitingScreen
from cardgames_tui.ui.speeds import SPEEDS
from cardgames_tui.ui.widgets.menu import Item

NO_MOUSE_MOTION = "\x1b[?1003l\x1b[?1000h"
"""Clicks and the wheel still come. No screen uses motion, and it would count as keys."""


class HostedApp(CardGamesApp):
    MENU_NAME = "Lobby"
    SAVED_NOTE = "Every move is saved, and your seat is kept if you leave."

    def __init__(self, line: HubLine, welcome: Welcome) -> None:
        self.client = LobbyClient(line, welcome, lambda: self.clock())
        super().__init__(self.client.library)
        self.game_host = self
        self._attention = Attention(self.write_raw)
        self._notice_timer: Timer | None = None
        self._countdown: Timer | None = None

    @property
    def page(self) -> CanvasPage:
        return cast(CanvasPage, super().page)

    async def on_mount(self) -> None:  # type: ignore[override]
        self.write_raw(NO_MOUSE_MOTION)
        await self.client.open(self._changed, self.call_later)

    async def on_event(self, event: events.Event) -> None:
        # A size can also be typed, as an escape sequence. Only the terminal's own is believed.
        if not isinstance(event, events.Resize) or self.is_headless or _is_real(event):
            await super().on_event(event)

    def on_unmount(self) -> None:
        # A panic leaves it at None.
        if self.return_code == 0:
            self.client.quit()

    # Going places.

    def open_menu(self) -> None:
        """From a table, the hub is asked first."""
        if not self.client.at_table:
            self.turn_to(LobbyScreen())
            self._attention.at_rest("Lobby")
        else:
            self.client.leave_table()

    def open_setup(self, info: GameInfo) -> None:
        self.turn_to(NewTableScreen(info, self.client))

    def open_chat(self) -> None:
        page = self.page
        page.show_overlay(
            TextBox(
                "Chat",
                self.client.say,
                page.close_overlay,
                longest=LONGEST_CHAT,
                above=partial(paint_chat, self.client.chat),
                verb="send",
            )
        )

    def open_mute(self) -> None:
        chat, me = self.client.chat, self.client.name

        def label(name: str) -> str:
            verb = "Unmute" if name in chat.muted else "Mute"
            return f"{verb} {'all chat' if name == EVERYBODY else name}"

        names = [EVERYBODY, *(name for name in chat.speakers() if name != me)]
        options = [Option(partial(label, one), partial(chat.toggle_mute, one)) for one in names[:9]]
        self.page.show_overlay(Dialog("Mute", options, self.page.close_overlay, "Nobody is told."))

    # What every game's screen gains.

    def commands(self) -> Sequence[Command]:
        return [Command("/", self.open_chat, "chat")]

    def menu_items(self) -> Sequence[Item]:
        away = self.client.away if self.client.is_player else {}
        stand_ins = [
            Item(f"Let a bot play for {name}", partial(self.client.hand_to_bot, seat))
            for seat, name in away.items()
        ]
        return [*stand_ins, Item("Chat", self.open_chat), Item("Mute", self.open_mute)]

    def status(self, seated: Seated) -> Line:
        client = self.client
        if client.at is None:
            return ""
        table, playing, left = client.at.table, client.is_player, client.seconds_left
        absences = table_words.absences(table)
        if playing and client.away:
            absences += ": wait, or esc for a bot" if table.stage == "playing" else ""
        parts = [
            shortened(client.notice, 62),
            table_words.rematch_wishes(table, client.name),
            absences,
            "" if playing else "Watching",
        ]
        shown = [next(filter(None, parts), ""), "" if left is None else f"{left} s left"]
        return f" {' · '.join(filter(None, shown))} " if any(shown) else ""

    def follow(self, seated: Seated, update: Update) -> None:
        if seated.seats:
            others = sum(player.bot is None for player in seated.players) > len(seated.seats)
            self._attention.follow(find_game(seated.game).title, update, ring=others)

    # What the client reports.

    def _changed(self, change: Change) -> None:
        match change:
            case Welcome():
                self._load_settings()
            case InLobby(from_table=True):
                self.open_menu()
            case AtTable():
                self._see_table(change)
            case MatchBegan(link, rematch=False):
                if isinstance(self.screen, WaitingScreen):
                    self._attention.ring()
                self.open_game(link)
            case Chat(lines) if lines and self.client.link is not None:
                self._tell(f"{lines[-1].name}: {lines[-1].text}")
            case Notice(text):
                self._tell(text)
            case Farewell():
                self.exit(return_code=1)
        if not isinstance(change, MatchBegan | Update | Farewell):
            self._repaint()

    def _load_settings(self) -> None:
        """A guest code brings back that guest's settings too."""
        self.prefer(Preferences.load(self.library))
        if (speed := str(self.library.setting("speed"))) in SPEEDS:
            self.speed = speed

    def _see_table(self, at: AtTable) -> None:
        if isinstance(self.screen, WaitingScreen):
            self.screen.at = at
        elif at.table.stage == "waiting":
            self.turn_to(WaitingScreen(at))
            self._attention.at_rest("Waiting")
        if self._countdown is not None:
            self._countdown.stop()
        self._countdown = self.set_interval(1, self._repaint) if at.seconds_left else None

    def _tell(self, notice: str) -> None:
        if isinstance(self.screen, NewTableScreen):
            self.screen.refused(notice)
            notice = ""
        self.client.set_notice(notice)
        if self._notice_timer is not None:
            self._notice_timer.stop()
        self._notice_timer = self.set_timer(NOTICE_SECONDS, self._forget_notice)

    def _forget_notice(self) -> None:
        self.client.set_notice("")
        self._repaint()

    def _repaint(self) -> None:
        if self.screen_stack and isinstance(self.screen, CanvasPage):
            self.screen.repaint()


def _is_real(resize: events.Resize) -> bool:
    width, height = os.get_terminal_size(0)
    return resize.size.width <= (width or 80) and resize.size.height <= (height or 25)
