"""The hub's end of the socket to one screen. Nothing that comes from it is trusted."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import quoted
from cardgames_tui.link.hosted.line_socket import LineSocket
from cardgames_tui.link.hosted.lobby import (
    LONGEST_MESSAGE,
    Farewell,
    Hello,
    LobbyEvent,
    LobbyRequest,
    Notice,
    Ping,
    Pong,
    Quit,
    Reply,
)
from cardgames_tui.link.hosted.remote import release
from cardgames_tui.link.hosted.wire import TO_HUB, WireError, pack, unpack
from cardgames_tui.link.link import Link
from cardgames_tui.link.messages import Message, Request
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.limits import Allowance
from cardgames_tui.server.lobby.people.accounts import Account
from cardgames_tui.server.lobby.people.heartbeat import Carrier, Heartbeat

CRASHED = "Sorry, your screen stopped unexpectedly. Connect again: your seat is kept."
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Origin:
    """What the connection itself has proved."""

    credential: str | None
    """None for a guest."""
    address: str


class Host(Protocol):
    def arrive(self, visitor: "Visitor", suggestion: str) -> None: ...

    def handle(self, visitor: "Visitor", request: LobbyRequest | Request) -> None: ...

    def depart(self, visitor: "Visitor") -> None: ...


class Visitor(LineSocket):
    account: Account
    """Set by the hub when it welcomes the visitor."""

    def __init__(
        self,
        host: Host,
        origin: Origin,
        ended: Callable[[str], None],
        carrier: Carrier | None = None,
    ) -> None:
        """`ended` is called once, with what the person should be told; nothing, if they quit."""
        super().__init__(LONGEST_MESSAGE, limits.MOST_UNSENT)
        self.origin = origin
        self.chat_allowance = Allowance(limits.CHAT)
        self.costly_allowance = Allowance(limits.COSTLY_MESSAGES)
        self.call_allowance = Allowance(limits.CALLS)
        self.own_table: Link | None = None
        """Such as a lesson's. Nobody else can come to it."""
        self.last_words = CRASHED
        self._host, self._ended = host, ended
        self._allowance = Allowance(limits.MESSAGES)
        self._greeted = self._sitting = False
        loop = asyncio.get_running_loop()
        self.heartbeat = Heartbeat(loop, partial(self.send, Ping()), carrier)
        self._deadline = loop.call_later(limits.LOGIN_SECONDS, self.dismiss, "No hello came.")

    def send(self, message: LobbyEvent | Message | Reply, game: str | None = None) -> None:
        self.write(pack(message, game))

    def warn(self, text: str) -> None:
        """A screen that is still starting would take it for a refusal, so it is not told."""
        if self._greeted:
            self.send(Notice(text))

    def sit_at_own_table(self) -> None:
        if self.own_table is not None and not self._sitting:
            self._sitting = True
            self.own_table.open(partial(self.send, game=self.own_table.game))

    def close_own_table(self) -> None:
        if self.own_table is not None:
            self.own_table.close()
        self.own_table, self._sitting = None, False

    def dismiss(self, reason: str) -> None:
        if self.is_open:
            # Somebody who has said goodbye needs no explanation.
            self.last_words = self.last_words and reason
            self.send(Farewell(reason))
            self.close()

    def overflowed(self) -> None:
        self.dismiss(f"A message may be {LONGEST_MESSAGE} bytes at most.")

    def pause_writing(self) -> None:
        self.last_words = "Your screen fell too far behind. Connect again: your seat is kept."
        self.close()

    def line_received(self, line: bytes) -> None:
        if not self._allowance.spend(1 + len(line) // 4096):
            self.dismiss("Too many messages at once. Connect again: your seat is kept.")
            return
        try:
            self._take(unpack(line, TO_HUB))
        except WireError:
            self.dismiss("The server could not read a message from your screen.")
        except CardGamesError as error:
            self.send(Notice(str(error).splitlines()[0]))
        except Exception:
            log.exception("A message from %s failed.", self.origin.address)
            self.send(Notice("Something went wrong in the server; it is in the host's log."))

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        try:
            self._host.depart(self)
        finally:
            self._ended(self.last_words)

    def _take(self, request: LobbyRequest | Request) -> None:
        if isinstance(request, Quit):
            self.last_words = ""
        elif isinstance(request, Pong):
            self.heartbeat.answered()
        elif self._greeted:
            self._host.handle(self, request)
        elif not isinstance(request, Hello):
            self.dismiss("The first message must be a hello.")
        elif request.version != release():
            self.dismiss(
                f"The server runs cardgames-tui {release()} and you run {quoted(request.version)}; "
                "use the same release."
            )
        else:
            self._deadline.cancel()
            try:
                self._host.arrive(self, request.name)
                self._greeted = True
            except CardGamesError as error:
                self.dismiss(str(error))
