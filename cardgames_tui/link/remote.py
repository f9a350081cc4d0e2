"""A screen's end of the socket to a hub."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import PackageNotFoundError, version

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.link.line_socket import LineSocket
from cardgames_tui.link.link import Receiver
from cardgames_tui.link.lobby import (
    Farewell,
    Hello,
    LobbyEvent,
    LobbyRequest,
    Quit,
    Welcome,
)
from cardgames_tui.link.messages import Message, Request
from cardgames_tui.link.wire import FROM_HUB, WireError, pack, unpack

LONGEST_LINE = 16_000_000
MOST_UNSENT = 1_000_000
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


class HubLine(LineSocket):
    """A socket that has been greeted. Its last message is always a Farewell."""

    def __init__(self, sock: socket.socket) -> None:
        super().__init__(LONGEST_LINE, MOST_UNSENT)
        self._socket = sock
        self._receiver: Callable[[LobbyEvent | Message], object] = lambda message: None

    async def open(self, receiver: Callable[[LobbyEvent | Message], object]) -> None:
        self._receiver = receiver
        await asyncio.get_running_loop().create_connection(lambda: self, sock=self._socket)

    def send(self, message: LobbyRequest | Request, game: str | None = None) -> None:
        self.write(pack(message, game))

    def quit(self) -> None:
        self._receiver = lambda message: None
        self.send(Quit())

    def line_received(self, line: bytes) -> None:
        self._receiver(unpack(line, FROM_HUB))

    def connection_lost(self, exc: Exception | None) -> None:
        self._receiver(Farewell(LOST))


class RemoteLink:
    """The link to a table in the hub. Closing it keeps the seat."""

    def __init__(self, line: HubLine, game: str) -> None:
        self._line, self._game = line, game
        self._receiver: Receiver | None = None

    @property
    def game(self) -> str:
        return self._game

    def open(self, receiver: Receiver) -> None:
        self._receiver = receiver

    def send(self, request: Request) -> None:
        if self._receiver is not None:
            self._line.send(request, self._game)

    def deliver(self, message: Message) -> None:
        if self._receiver is not None:
            self._receiver(message)

    def close(self) -> None:
        self._receiver = None
