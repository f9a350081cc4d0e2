"""Counts and limits the bytes of one connection."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import asyncssh

from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.limits import Allowance

LOGIN_BYTES = 8192


class Meter(asyncio.BufferedProtocol):
    """Stands between the socket and asyncssh, which would read and buffer without limit."""

    def __init__(
        self, connection: asyncssh.SSHServerConnection, cut_off: Callable[[str], None]
    ) -> None:
        self.allowance, self.received = Allowance(limits.SSH_BYTES), 0
        self._connection, self._cut_off = connection, cut_off
        self._buffer = bytearray(4096)

    def expect_every(self, seconds: float | None) -> None:
        """The time after which a silent client is given up stays the same."""
        seconds = seconds or limits.KEEPALIVE_SECONDS
        if not self._connection.is_closed():
            self._connection.set_keepalive(seconds, round(limits.SILENT_SECONDS / seconds) - 1)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.MOST_UNSHOWN)
        self._connection.connection_made(transport)

    def get_buffer(self, sizehint: int) -> bytearray:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.received += nbytes
        if self.received < LOGIN_BYTES and hasattr(socket, "TCP_QUICKACK"):
            # While logging in, OpenSSH holds a packet back until the last one is acknowledged.
            with suppress(OSError):
                sock = self._transport.get_extra_info("socket")
                sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        if self.allowance.spend(nbytes) and self.received < limits.MOST_RECEIVED:
            self._connection.data_received(bytes(self._buffer[:nbytes]))
        else:
            self._drop("sent too much")

    def pause_writing(self) -> None:
        self._drop("stopped reading")

    def connection_lost(self, exc: Exception | None) -> None:
        self._connection.connection_lost(exc)

    def _drop(self, why: str) -> None:
        self._transport.pause_reading()
        self._cut_off(why)
