"""A screen's end of the socket to a hub."""

import asyncio
import select
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from time import monotonic

from pydantic import JsonValue

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.link.hosted.lobby import (
    LONGEST_MESSAGE,
    Call,
    Farewell,
    Hello,
    LobbyEvent,
    LobbyRequest,
    OwnTable,
    Quit,
    Reply,
    Welcome,
)
from cardgames_tui.link.hosted.wire import FROM_HUB, WireError, pack, unpack
from cardgames_tui.link.link import Receiver
from cardgames_tui.link.messages import Message, Request

LONGEST_LINE = 16_000_000
PATIENCE = 10.0
LOST = "The connection to the server was lost. Your seat is kept."


@cache
def release() -> str:
    """Both ends of a socket must be the same release."""
    try:
        return version("cardgames-tui")
    except PackageNotFoundError:
        return "unknown"


def greet(sock: socket.socket, name: str) -> Welcome:
    """Say hello and wait for the answer. Whatever follows it stays in the socket."""
    try:
        sock.settimeout(PATIENCE)
        # A server that will not have us may have said why, and closed, already.
        with suppress(ConnectionError):
            sock.sendall(pack(Hello(release(), name)))
        answer = unpack(_first_line(sock), FROM_HUB)
    except (OSError, WireError):
        raise CardGamesError("The server did not answer as a cardgames server does.") from None
    if not isinstance(answer, Welcome):
        raise CardGamesError(printable(answer.text) if isinstance(answer, Farewell) else LOST)
    return answer


def _first_line(sock: socket.socket) -> bytes:
    line = b""
    while not line.endswith(b"\n") and len(line) < LONGEST_LINE:
        ahead = sock.recv(65536, socket.MSG_PEEK)
        if not ahead:
            break
        line += sock.recv(ahead.find(b"\n") + 1 or len(ahead))
    return line


class HubLine:
    """A socket that has been greeted. Its last message is always a Farewell."""

    def __init__(self, sock: socket.socket) -> None:
        sock.settimeout(PATIENCE)
        self._socket, self._unread, self._lost = sock, bytearray(), False
        self._receiver: Callable[[LobbyEvent | Message], object] = lambda message: None
        self._loop: asyncio.AbstractEventLoop | None = None
        self._inbox: deque[LobbyEvent | Message] = deque()
        self._calls, self._reply = 0, Reply(0)
        self._own: RemoteLink | None = None

    async def open(self, receiver: Callable[[LobbyEvent | Message], object]) -> None:
        self._receiver, self._loop = receiver, asyncio.get_running_loop()
        if not self._lost:
            self._loop.add_reader(self._socket, self._readable)
        self._loop.call_soon(self._deliver)

    def send(self, message: LobbyRequest | Request, game: str | None = None) -> None:
        self._write(pack(message, game))

    def call(self, method: str, arguments: list[JsonValue]) -> Reply:
        """Blocks, which holds up only this person. What else arrives is delivered afterwards."""
        self._calls += 1
        line = pack(Call(method, arguments, self._calls))
        if len(line) > LONGEST_MESSAGE:
            return Reply(0, error=f"That is over the {LONGEST_MESSAGE // 1000} KB a server takes.")
        self._write(line)
        give_up = monotonic() + PATIENCE
        while self._reply.number != self._calls and not self._lost and monotonic() < give_up:
            self._read(give_up - monotonic())
        if self._loop is not None:
            self._loop.call_soon(self._deliver)
        if self._reply.number == self._calls:
            return self._reply
        return Reply(0, error=LOST if self._lost else "The server did not answer in time.")

    def own_table(self, game: str) -> "RemoteLink":
        """The link to what a call has just made. The hub has already closed the one before."""
        if self._own is not None:
            RemoteLink.close(self._own)
        self._own = _OwnLink(self, game)
        return self._own

    def leave_own_table(self) -> None:
        """Before going to a table of the lobby, whose messages its link would otherwise take."""
        if self._own is not None:
            self._own.close()

    def quit(self) -> None:
        self._receiver = lambda message: None
        self.send(Quit())

    def _write(self, line: bytes) -> None:
        # Reading finds out that the hub has gone, after its last words.
        with suppress(OSError):
            self._socket.sendall(line)

    def _readable(self) -> None:
        self._read(0)
        self._deliver()

    def _read(self, seconds: float) -> None:
        if not select.select([self._socket], [], [], max(0, seconds))[0]:
            return
        with suppress(OSError, WireError):
            if (data := self._socket.recv(1 << 18)) and len(self._unread) < LONGEST_LINE:
                self._take(data)
                return
        self._lost = True
        self._inbox.append(Farewell(LOST))
        if self._loop is not None:
            self._loop.remove_reader(self._socket)

    def _take(self, data: bytes) -> None:
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            message = unpack(bytes(line), FROM_HUB)
            if isinstance(message, Reply):
                self._reply = message
            else:
                self._inbox.append(message)

    def _deliver(self) -> None:
        while self._inbox:
            message = self._inbox.popleft()
            if self._own and self._own.is_open and isinstance(message, Message):
                self._own.deliver(message)
            else:
                self._receiver(message)


class RemoteLink:
    """The link to a table in the hub. Closing it keeps the seat."""

    def __init__(self, line: HubLine, game: str) -> None:
        self._line, self.game = line, game
        self._receiver: Receiver | None = None

    @property
    def is_open(self) -> bool:
        return self._receiver is not None

    def open(self, receiver: Receiver) -> None:
        self._receiver = receiver

    def send(self, request: Request) -> None:
        if self._receiver is not None:
            self._line.send(request, self.game)

    def deliver(self, message: Message) -> None:
        if self._receiver is not None:
            self._receiver(message)

    def close(self) -> None:
        self._receiver = None


class _OwnLink(RemoteLink):
    """To a table that is not the lobby's, and ends when its link closes."""

    def open(self, receiver: Receiver) -> None:
        super().open(receiver)
        self._line.send(OwnTable(sit=True))

    def close(self) -> None:
        if self.is_open:
            self._line.send(OwnTable(sit=False))
        super().close()
