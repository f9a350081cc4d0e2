"""Listening on the sockets of `cardgames join` and `cardgames admin`."""

import asyncio
import errno
import os
import socket
import struct
from contextlib import chdir, suppress
from pathlib import Path
from typing import cast

from cardgames_tui.link.hosted.lobby import Farewell
from cardgames_tui.link.hosted.wire import pack
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.people.visitor import Origin, Visitor
from cardgames_tui.server.paths import connected


def bound(path: Path, mode: int) -> socket.socket:
    """Takes over a socket that a dead server left, and nothing else. Raises OSError."""
    if path.is_socket():
        with suppress(ConnectionRefusedError), connected(path):
            raise OSError(errno.EADDRINUSE, "another server is using it")
        path.unlink()
    sock, old_mask = socket.socket(socket.AF_UNIX), os.umask(0o777 & ~mode)
    try:
        with chdir(path.parent):
            sock.bind(path.name)
    except OSError:
        sock.close()
        raise
    finally:
        os.umask(old_mask)
    return sock


class JoinDoor(asyncio.Protocol):
    """Asks the system who has connected, and hands the connection to a Visitor."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        sock, admission = transport.get_extra_info("socket"), self._hub.admission
        shape = struct.Struct("iII")
        _, user, _ = shape.unpack(
            sock.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, shape.size)
        )
        address = f"unix:{user}"
        if refusal := admission.enter(address):
            cast(asyncio.Transport, transport).write(pack(Farewell(refusal)))
            transport.close()
            return
        visitor = Visitor(self._hub, Origin(address, address), lambda _: admission.leave(address))
        transport.set_protocol(visitor)
        visitor.connection_made(transport)
