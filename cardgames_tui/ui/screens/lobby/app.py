"""The app of somebody on a server. The hub says where they are, and the app follows."""

import math
import os
from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from textual import events
from textual.timer import Timer

from cardgames_tui.engine.text import printable
from cardgames_tui.games import GameInfo
from cardgames_tui.link import lobby as says
from cardgames_tui.link.lobby import LONGEST_CHAT, AtTable, Lobby, LobbyEvent, LobbyRequest, Welcome
from cardgames_tui.link.messages import Message, Seated
from cardgames_tui.link.remote import HubLine, RemoteLink
from cardgames_tui.link.remote_library import RemoteLibrary
from cardgames_tui.ui.app import CardGamesApp
from cardgames_tui.ui.canvas.lines import Line, shortened
from cardgames_tui.ui.canvas.parts.dialog import Dialog, Option
from cardgames_tui.ui.canvas.parts.keys_line import Command
from cardgames_tui.ui.canvas.parts.text_box import TextBox
from cardgames_tui.ui.preferences import Preferences
from cardgames_tui.ui.screens.canvas_page import CanvasPage
from cardgames_tui.ui.screens.lobby import seats
from cardgames_tui.ui.screens.lobby.attention import Attention
from cardgames_tui.ui.screens.lobby.new_table import NewTableScreen
from cardgames_tui.ui.screens.lobby.screen import LobbyScreen
from cardgames_tui.ui.screens.lobby.talk import EVERYBODY, Talk
from cardgames_tui.ui.screens.lobby.waiting import WaitingScreen
from cardgames_tui.ui.screens.play.screen import GameScreen
from cardgames_tui.ui.speeds import SPEEDS

NOTICE_SECONDS = 6
NO_MOUSE_MOTION = "\x1b[?1003l\x1b[?1000h"
"""Clicks and the wheel still come. No screen uses motion, and it would count as keys."""


class HostedApp(CardGamesApp):
    MENU_NAME = "Lobby"
    SAVED_NOTE = "Every move is saved, and your seat is kept if you leave."

    def __init__(self, line: HubLine, welcome: Welcome) -> None:
        self.visitor = RemoteLibrary(line, welcome)
        super().__init__(self.visitor)
        self.lobby = Lobby((), ())
        self.talk = Talk(self.visitor)
        self.notice = ""
        self.farewell = ""
        """Why the hub ended the visit, if it did."""
        self._line = line
        self._link: RemoteLink | None = None
        self._seated: Seated | None = None
        self._at: AtTable | None = None
        self._at_since = 0.0
        self._attention = Attention(self.write_raw)
        self._notice_timer: Timer | None = None
        self._countdown: Timer | None = None

    @property
    def page(self) -> CanvasPage:
        return cast(CanvasPage, super().page)

    def send(self, wish: LobbyRequest) -> None:
        self._line.send(wish)

    async def on_mount(self) -> None:  # type: ignore[override]
        self.write_raw(NO_MOUSE_MOTION)
        await self._line.open(lambda news: self.call_later(self._hear, news))

    async def on_event(self, event: events.Event) -> None:
        # A size can also be typed, as an escape sequence. Only the terminal's own is believed.
        if not isinstance(event, events.Resize) or self.is_headless or _is_real(event):
            await super().on_event(event)

    def on_unmount(self) -> None:
        # A panic leaves it at None.
        if self.return_code == 0:
            self._line.quit()

    # Going places.

    def open_menu(self) -> None:
        """From a table, the hub is asked first."""
        if self._at is None and self._link is None:
            self.turn_to(LobbyScreen())
            self._attention.at_rest("Lobby")
        else:
            self.send(says.Leave())

    def open_setup(self, info: GameInfo) -> None:
        self.turn_to(NewTableScreen(info, self))

    def open_chat(self) -> None:
        def say(text: str) -> None:
            if text.strip():
                self.send(says.Say(text))

        page = self.page
        page.show_overlay(
            TextBox(
                "Chat",
                say,
                page.close_overlay,
                longest=LONGEST_CHAT,
                above=self.talk.paint,
                verb="send",
            )
        )

    def open_mute(self) -> None:
        def label(name: str) -> str:
            verb = "Unmute" if name in self.talk.muted else "Mute"
            return f"{verb} {'all chat' if name == EVERYBODY else name}"

        names = [EVERYBODY, *(name for name in self.talk.speakers() if name != self.visitor.name)]
        options = [Option(partial(label, one), partial(self.talk.toggle, one)) for one in names[:9]]
        self.page.show_overlay(Dialog("Mute", options, self.page.close_overlay, "Nobody is told."))

    # What every game's screen gains.

    def game_commands(self, screen: GameScreen[Any]) -> Sequence[Command]:
        return [Command("/", self.open_chat, "chat")]

    def game_options(self, screen: GameScreen[Any]) -> Sequence[Option]:
        def hand_over(seat: int) -> None:
            screen.close_overlay()
            self.send(says.HandToBot(seat))

        places = enumerate(self._at.table.seats if self._at and self._at.code else ())
        stand_ins = [
            Option(f"Let a bot play for {place.name}", partial(hand_over, seat))
            for seat, place in places
            if place.presence == "away"
        ]
        return [*stand_ins, Option("Chat", self.open_chat), Option("Mute", self.open_mute)]

    def game_status(self, screen: GameScreen[Any]) -> Line:
        if self._at is None:
            return ""
        table, playing = self._at.table, bool(self._at.code)
        absences = seats.absences(table)
        if playing and seats.names(table, "away"):
            absences += ": wait, or esc for a bot" if table.stage == "playing" else ""
        parts = [
            shortened(self.notice, 62),
            seats.rematch_wishes(table, self.visitor.name),
            absences,
            "" if playing else "Watching",
        ]
        shown = [next(filter(None, parts), ""), self._time_left(screen)]
        return f" {' · '.join(filter(None, shown))} " if any(shown) else ""

    def game_changed(self, screen: GameScreen[Any]) -> None:
        seated, update = screen.seated, screen.playback.latest
        if update is not None and seated.seats:
            others = sum(player.bot is None for player in seated.players) > len(seated.seats)
            self._attention.follow(screen.info.title, update, ring=others)

    def _time_left(self, screen: GameScreen[Any]) -> str:
        clocks = self._at.seconds_left if self._at else {}
        own = [seconds for seat, seconds in clocks.items() if seat in screen.seated.seats]
        if not clocks:
            return ""
        left = min(own or clocks.values()) - (self.clock() - self._at_since)
        return f"{max(0, math.ceil(left))} s left"

    # News from the hub.

    def _hear(self, news: LobbyEvent | Message) -> None:
        match news:
            case Welcome():
                self._become(news)
            case Lobby():
                self._see_lobby(news)
            case AtTable():
                self._see_table(news)
            case says.Chat():
                self._hear_chat(news)
            case says.Notice():
                self._tell(news.text)
            case says.Farewell():
                self.farewell = self.farewell or printable(news.text)
                self.exit(return_code=1)
                return
            case _:
                self._pass_to_game(news)
                return
        self._repaint()

    def _become(self, welcome: Welcome) -> None:
        """A guest code brings back that guest's settings too."""
        self.visitor.become(welcome)
        self.prefer(Preferences.load(self.visitor))
        if (speed := str(self.visitor.setting("speed"))) in SPEEDS:
            self.speed = speed

    def _see_lobby(self, lobby: Lobby) -> None:
        self.lobby = lobby
        if self._at is not None or self._link is not None:
            self._at = self._link = None
            self.open_menu()

    def _see_table(self, at: AtTable) -> None:
        self._at, self._at_since = at, self.clock()
        if isinstance(self.screen, WaitingScreen):
            self.screen.at = at
        elif at.table.stage == "waiting":
            self.turn_to(WaitingScreen(at))
            self._attention.at_rest("Waiting")
        if self._countdown is not None:
            self._countdown.stop()
        self._countdown = self.set_interval(1, self._repaint) if at.seconds_left else None

    def _pass_to_game(self, message: Message) -> None:
        """A screen gets a new match together with its first update, so no timer falls between."""
        if isinstance(message, Seated):
            self._seated = message
            return
        seated, self._seated = self._seated, None
        if self._link is None and seated is not None:
            if isinstance(self.screen, WaitingScreen):
                self._attention.ring()
            self._link = RemoteLink(self._line, seated.game)
            self.open_game(self._link)
        if self._link is not None:
            for one in filter(None, (seated, message)):
                self._link.deliver(one)

    def _hear_chat(self, chat: says.Chat) -> None:
        for line in self.talk.hear(chat):
            if self._link is not None:
                self._tell(f"{line.name}: {line.text}")

    def _tell(self, notice: str) -> None:
        if isinstance(self.screen, NewTableScreen):
            self.screen.refused(notice)
            return
        self.notice = notice
        if self._notice_timer is not None:
            self._notice_timer.stop()
        self._notice_timer = self.set_timer(NOTICE_SECONDS, self._forget_notice)

    def _forget_notice(self) -> None:
        self.notice = ""
        self._repaint()

    def _repaint(self) -> None:
        if self.screen_stack and isinstance(self.screen, CanvasPage):
            self.screen.repaint()


def _is_real(resize: events.Resize) -> bool:
    width, height = os.get_terminal_size(0)
    return resize.size.width <= (width or 80) and resize.size.height <= (height or 25)
