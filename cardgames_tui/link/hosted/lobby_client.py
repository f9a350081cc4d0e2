"""All that a visitor knows of a server, and all that they may ask of it. It draws nothing."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import TypeAlias

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.text import printable
from cardgames_tui.link.hosted import lobby as says
from cardgames_tui.link.hosted.agenda import OwnAgenda
from cardgames_tui.link.hosted.chat_log import HOST, ChatLog
from cardgames_tui.link.hosted.lobby import (
    LONGEST_CHAT,
    AtTable,
    Lobby,
    LobbyEvent,
    TableInfo,
    Welcome,
)
from cardgames_tui.link.hosted.remote import HubLine, RemoteLink
from cardgames_tui.link.hosted.remote_library import RemoteLibrary
from cardgames_tui.link.library import INTRODUCED
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import Message, Seated, Update

NOTICE_SECONDS = 6


@dataclass(frozen=True, slots=True)
class InLobby:
    """The visitor has come to the lobby: from a table, or on being welcomed."""

    from_table: bool
    passing_through: bool = False
    """On the way to another table."""


@dataclass(frozen=True, slots=True)
class MatchBegan:
    """Open the link now: it delivers Seated and the first Update when the listener returns."""

    link: RemoteLink
    seats: tuple[Seat, ...]
    rematch: bool
    """The link is the last match's, so whoever has it open need do nothing."""


Change: TypeAlias = LobbyEvent | InLobby | MatchBegan | Update
"""The client is already up to date when a listener gets one.

A Chat or an Agenda holds only what is news.
"""


class LobbyClient:
    def __init__(
        self, line: HubLine, welcome: Welcome, clock: Callable[[], float] = monotonic
    ) -> None:
        self.library = RemoteLibrary(line, welcome)
        self.chat = ChatLog(self.library)
        self.lobby = Lobby((), ())
        self.agenda = OwnAgenda(clock)
        self.at: AtTable | None = None
        self.link: RemoteLink | None = None
        """To the game at the visitor's table, once it is dealt."""
        self.update: Update | None = None
        """The latest from that game."""
        self.identity: says.Identity | None = None
        self.namesake: says.Namesake | None = None
        self.motd = ""
        self.farewell = ""
        """Why the hub ended the visit, if it did."""
        self.on_ping: Callable[[], None] = self.pong
        self._line, self._clock = line, clock
        self._listener: Callable[[Change], object] = lambda change: None
        self._newcomer, self._passing_through = True, False
        self._pending: Seated | None = None
        self._seats: tuple[Seat, ...] = ()
        self._at_since, self._code_explained = 0.0, ""
        self._on_arrival: Callable[[], object] | None = None
        self._notice, self._notice_until = "", 0.0

    async def open(
        self, listener: Callable[[Change], object], schedule: Callable[..., object] | None = None
    ) -> None:
        """With `schedule`, such as an app's `call_later`, each message waits its turn there."""
        self._listener = listener
        await self._line.open(partial(schedule, self.receive) if schedule else self.receive)

    # What the visitor knows.

    @property
    def name(self) -> str:
        return self.library.name

    @property
    def guest_code(self) -> str:
        return self.library.guest_code

    @property
    def may_add_key(self) -> bool:
        """A code let in a connection that has a key of its own."""
        me = self.identity
        return me is not None and me.connected_with not in ("", *me.keys)

    def is_newcomer(self) -> bool:
        """They have begun no game here, guided or real."""
        with suppress(CardGamesError):
            library = self.library
            return bool(self.identity) and not (library.progress(INTRODUCED) or library.count(None))
        return False

    @property
    def at_table(self) -> bool:
        return self.at is not None or self.link is not None

    @property
    def is_player(self) -> bool:
        """At a table, and not only watching."""
        return self.at is not None and bool(self.at.code)

    @property
    def is_ready(self) -> bool:
        return any(one.owner == self.name and one.ready for one in self._seats_here.values())

    @property
    def may_invite(self) -> bool:
        free = any(one.presence == "open" for one in self._seats_here.values())
        return free and self.at is not None and self.at.table.opener == self.name

    @property
    def not_come(self) -> dict[Seat, str]:
        """Those for whom the opener need not go on waiting."""
        if self.at is None or self.at.table.opener != self.name:
            return {}
        absent = ((at, one) for at, one in self._seats_here.items() if one.presence != "here")
        return {at: one.name for at, one in absent if one.owner and not one.ready}

    @property
    def _seats_here(self) -> dict[Seat, says.SeatInfo]:
        return dict(enumerate(self.at.table.seats if self.at else ()))

    @property
    def away(self) -> dict[Seat, str]:
        """The players at this table whose seats could go to a bot."""
        return {
            seat: info.name for seat, info in self._seats_here.items() if info.presence == "away"
        }

    @property
    def seconds_left(self) -> int | None:
        """On the turn timer: the visitor's own, or else whichever runs out first."""
        timers = self.at.seconds_left if self.at else {}
        if not timers:
            return None
        own = [seconds for seat, seconds in timers.items() if seat in self._seats]
        return max(0, math.ceil(min(own or timers.values()) - (self._clock() - self._at_since)))

    @property
    def notice(self) -> str:
        """The latest one, for NOTICE_SECONDS."""
        return self._notice if self._clock() < self._notice_until else ""

    def set_notice(self, text: str) -> None:
        self._notice, self._notice_until = text, self._clock() + NOTICE_SECONDS

    # What the visitor may ask for. A refusal comes back as a Notice.

    def say(self, text: str) -> None:
        if text.strip():
            self._line.send(says.Say(text))

    def use_code(self, code: str, *, ready: bool = False) -> None:
        if code.strip():
            self._line.send(says.UseCode(code[:LONGEST_CHAT], ready))

    def go_on(self, match: int) -> Link | None:
        """A game of one's own alone gives its link. For any other, the hub leads to its table."""
        with suppress(CardGamesError):
            return self.library.go_on_alone(match)
        self._line.send(says.GoOn(match))
        return None

    def ask_about_keys(self, request: says.KeyRequest) -> None:
        self._line.send(request)

    def open_table(self, request: says.OpenTable) -> None:
        self._line.send(request)

    def enter(self, table: int, *, only_watch: bool = False, ready: bool = False) -> None:
        self._line.send(says.Enter(table, only_watch, ready))

    def quick_game(self) -> None:
        self._line.send(says.QuickGame())

    def go_to_next(self) -> bool:
        """To the table that wants the visitor most. False if none does."""
        if not (wanting := self.agenda.wanting):
            return False
        if self.at_table:
            self._passing_through = True
            self._line.send(says.Leave(keep_seat=True))
        self._line.leave_own_table()
        self.enter(wanting[0].table.id)
        return True

    def say_ready(self, ready: bool) -> None:
        if self.at is not None:
            self._line.send(says.Ready(ready, self.at.table.terms))

    def choose_deck(self, key: str) -> None:
        """For the first of the visitor's seats."""
        own = (seat for seat, one in self._seats_here.items() if one.owner == self.name)
        self._line.send(says.ChooseDeck(next(own, -1), key))

    def invite(self, name: str) -> None:
        if name.strip():
            self._line.send(says.Invite(name[:LONGEST_CHAT]))

    def free_seat(self, seat: Seat) -> None:
        if self.at is not None:
            self._line.send(says.FreeSeat(self.at.table.id, seat))

    def give_up_seat(self, table: TableInfo) -> None:
        """Before the deal. It also declines an invitation."""
        if self.at_table:
            self._line.send(says.Leave(keep_seat=True))
        for seat, one in enumerate(table.seats):
            if one.owner == self.name:
                self._line.send(says.FreeSeat(table.id, seat))

    def pass_ahead(self, passing: bool) -> None:
        self._line.send(says.PassAhead(passing))

    def fill_with_bots(self) -> None:
        self._line.send(says.FillWithBots())

    def hand_to_bot(self, seat: Seat) -> None:
        self._line.send(says.HandToBot(seat))

    def leave_table(self) -> None:
        self._line.send(says.Leave())

    def from_the_lobby(self, act: Callable[[], object]) -> None:
        """For what the hub refuses at a table, such as practice. Any table is left first."""
        if self.at_table:
            self._on_arrival, self._passing_through = act, True
            self.leave_table()
        else:
            act()

    def pong(self) -> None:
        self._line.send(says.Pong())

    def quit(self) -> None:
        self._line.quit()

    # What the hub says.

    def receive(self, message: LobbyEvent | Message) -> None:
        if isinstance(message, Message):
            self._pass_to_game(message)
        elif isinstance(message, says.Ping):
            self.on_ping()
        elif isinstance(message, says.HostEvent):
            self._take_from_host(message)
            self._listener(message)
        else:
            self._listener(self._take(message))
            if self._on_arrival and not self.at_table:
                act, self._on_arrival = self._on_arrival, None
                act()
            self._explain_code()

    def _explain_code(self) -> None:
        """Once, when there is first a seat to lose."""
        if self.is_player and self.guest_code not in ("", self._code_explained):
            self._code_explained = code = self.guest_code
            self.receive(says.Notice(f"Note guest code {code}: only it gets this seat back."))

    def _take(self, event: LobbyEvent) -> Change:
        match event:
            case Welcome():
                self._newcomer, self.namesake = True, None
                self.library.become(event)
            case Lobby():
                self.lobby, from_table = event, self.at_table
                if from_table or self._newcomer:
                    self.at, self.link, self.update, self._newcomer = None, None, None, False
                    passing_through, self._passing_through = self._passing_through, False
                    return InLobby(from_table, passing_through)
            case says.Agenda():
                news, muted = self.agenda.take(event).tables, self.chat.muted
                unwelcome = [
                    one for one in news if one.need == "invitation" and one.table.opener in muted
                ]
                return says.Agenda(tuple(one for one in news if one not in unwelcome))
            case AtTable():
                self.at, self._at_since = event, self._clock()
            case says.Chat():
                return self.chat.add(event)
            case says.Notice():
                self.set_notice(event.text)
            case says.Farewell():
                # The hub's own reason is followed by the loss of the connection.
                self.farewell = self.farewell or printable(event.text)
        return event

    def _take_from_host(self, event: says.HostEvent) -> None:
        match event:
            case says.Identity():
                self.identity = event
                if event.keys:
                    self.library.guest_code = ""
            case says.Namesake():
                self.namesake = event
            case says.HostSays(text, standing=True):
                self.motd = text
            case says.HostSays(text):
                self.chat.add(says.Chat((says.ChatLine(HOST, text),), fresh=True))

    def _pass_to_game(self, message: Message) -> None:
        """A match is handed over together with its first update, so no timer falls between."""
        if isinstance(message, Seated):
            self._pending = message
            return
        seated, self._pending = self._pending, None
        if seated is not None:
            rematch, self._seats = self.link is not None, seated.seats
            self.link = self.link or RemoteLink(self._line, seated.game)
            self._listener(MatchBegan(self.link, seated.seats, rematch))
            self.link.deliver(seated)
        if self.link is not None:
            self.link.deliver(message)
            if isinstance(message, Update):
                self.update = message
                self._listener(message)
