"""A socket that carries lines, with a limit in each direction."""

import asyncio
from typing import cast


class LineSocket(asyncio.Protocol):
    """Subclasses take `line_received`, `overflowed` and `connection_lost`."""

    def __init__(self, longest_line: int, most_unsent: int) -> None:
        self._longest_line, self._most_unsent = longest_line, most_unsent
        self._unread = b""
        self._transport: asyncio.Transport | None = None
        self._closed = False

    @property
    def is_open(self) -> bool:
        return not self._closed and not (self._transport and self._transport.is_closing())

    def line_received(self, line: bytes) -> None:
        raise NotImplementedError

    def overflowed(self) -> None:
        """A line was too long."""
        self.close()

    def write(self, data: bytes) -> None:
        if self._transport is not None and self.is_open:
            self._transport.write(data)

    def close(self) -> None:
        """What the system has taken is still delivered; nobody waits for a peer to read more."""
        self._closed = True
        if self._transport is not None:
            self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._most_unsent)
        if self._closed:
            self._transport.abort()

    def pause_writing(self) -> None:
        self.close()

    def data_received(self, data: bytes) -> None:
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            if self.is_open and len(line) > self._longest_line:
                self.overflowed()
            if not self.is_open:
                return
            self.line_received(line)
        if self.is_open and len(self._unread) > self._longest_line:
            self.overflowed()
