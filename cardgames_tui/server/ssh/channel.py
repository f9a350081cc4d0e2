"""One SSH session channel, which gets the game and nothing else."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import cast

import asyncssh

from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.limits import Allowance, Rate
from cardgames_tui.server.lobby.people.visitor import Host, Origin, Visitor
from cardgames_tui.server.ssh.keyboard import Keyboard
from cardgames_tui.server.ssh.meter import Meter
from cardgames_tui.server.ssh.terminal import Terminal, checked_environment

Fork = Callable[[int, int, str, Mapping[str, str], bool], None]
OR_PLAIN = "or with the command plain for lines of text."
NO_TERMINAL = f"This server plays card games and needs a terminal: connect with ssh -t, {OR_PLAIN}"
NO_COMMANDS = f"This server only plays card games: connect without a command, {OR_PLAIN}"
BUSY = "The server is too busy to start your screen; try again in a moment."
log = logging.getLogger(__name__)


class GameChannel(asyncssh.SSHServerSession[bytes]):
    """asyncssh refuses subsystems, SFTP and every kind of forwarding unless told otherwise."""

    def __init__(
        self, hub: Host, fork: Fork, origin: Origin, meter: Meter, ended: Callable[[], None]
    ) -> None:
        self._hub, self._fork, self._origin, self._ended = hub, fork, origin, ended
        self._meter, self._keyboard = meter, Keyboard()
        self._terminal: Terminal | None = None
        self._visitor: Visitor | None = None
        self._warnings = Allowance(Rate(1, 0.5))

    @property
    def is_playing(self) -> bool:
        return self._visitor is not None

    def end(self, last_words: str) -> None:
        """With no words, it was the guest's own request."""
        if self._visitor is not None and self._visitor.is_open:
            self._visitor.dismiss(last_words)
            return
        if self._terminal is not None:
            self._terminal.close()
        self._show(f"{last_words}\r\n".encode() if last_words else b"")
        self._channel.exit(1 if last_words else 0)
        self._ended()

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(limits.MOST_UNSHOWN)

    def exec_requested(self, command: str) -> bool:
        return True  # Nothing is ever run: `plain` is a word, and any other gets a sentence.

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        kind = self._channel.get_terminal_type()
        command = self._channel.get_command()
        plain = command in ("plain", "--plain")
        self._keyboard.by_lines = plain
        if command is not None and not plain:
            self.end(NO_COMMANDS)
        elif kind is None and not plain:
            self.end(NO_TERMINAL)
        else:
            try:
                self._start(kind, plain=plain)
            except OSError as error:
                log.error("Cannot start a session: %s", error)
                self.end(BUSY)

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._terminal is None:
            return
        self._terminal.type(self._keyboard.take(data))
        # Cut off in the middle, a long paste would go on into the guest's own shell.
        self._meter.allowance.refund(self._keyboard.pasted)
        if self._keyboard.dropped and self._visitor is not None and self._warnings.spend():
            self._visitor.warn("Too many keys at once; some were dropped.")

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal is not None:
            self._terminal.resize(width, height)

    def eof_received(self) -> bool:
        self.end("Your input has ended. Any seat of yours is kept.")
        return True

    def pause_writing(self) -> None:
        log.warning("Dropped %s, which stopped reading.", self._origin.address)
        self._channel.get_connection().abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._visitor is not None:
            self._visitor.dismiss("The connection dropped.")
        if self._terminal is not None:
            self._terminal.close()
        self._ended()

    def _start(self, kind: str | None, *, plain: bool) -> None:
        asked = {**self._channel.get_environment_bytes(), b"TERM": (kind or "").encode()}
        name = cast(str, self._channel.get_extra_info("username"))[:100]
        terminal = self._terminal = Terminal(*self._channel.get_terminal_size()[:2], self._show)
        try:
            if plain:
                terminal.take_lines(echo=kind is not None)
            ours, theirs = socket.socketpair()
            with theirs:
                self._fork(
                    terminal.far_end, theirs.fileno(), name, checked_environment(asked), plain
                )
        finally:
            os.close(terminal.far_end)
        visitor = self._visitor = Visitor(self._hub, self._origin, self.end, self._meter)
        joining = asyncio.get_running_loop().connect_accepted_socket(lambda: visitor, ours)
        self._joining = asyncio.create_task(joining)

    def _show(self, data: bytes) -> None:
        with suppress(OSError):
            self._channel.write(data)
