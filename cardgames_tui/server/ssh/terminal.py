"""The pseudo-terminal between an SSH channel and its session."""

import asyncio
import os
import re
import termios
import tty
from collections.abc import Callable, Mapping
from contextlib import suppress

from cardgames_tui.server.lobby import limits

RESET = (
    b"\x1b[?2026l\x1b[0m\x1b[?1000l\x1b[?1003l\x1b[?1015l\x1b[?1006l\x1b[?1016l\x1b[?1004l"
    b"\x1b[?2004l\x1b[?2048l\x1b[?7h\x1b[<u\x1b[?1049l\x1b[?25h\x1b[23;2t"
)
"""Undoes all that a screen may have switched on: mouse, paste, keyboard, cursor and title."""
PASSED_ON = ("TERM", "COLORTERM", "NO_COLOR", "LANG", "LC_ALL", "LC_CTYPE")
RESIZE_SECONDS = 0.05
MOST_AT_ONCE = MOST_UNREAD = 1 << 15

_TAKE_SCREEN, _GIVE_SCREEN_BACK = b"\x1b[?1049h", b"\x1b[?1049l"
_ERASE_WHOLE_CHARACTERS = 0o40000
"""IUTF8, which termios names only from Python 3.13."""


def checked_environment(asked: Mapping[bytes, bytes]) -> dict[str, str]:
    values = {name: asked.get(name.encode(), b"") for name in PASSED_ON}
    return {
        name: value.decode()
        for name, value in values.items()
        if re.fullmatch(rb"[A-Za-z0-9_.@+-]{1,40}", value)
    }


def clamped(width: int, height: int) -> tuple[int, int]:
    """A client that does not know its size says 0."""
    return min(width or 80, limits.WIDEST), min(height or 24, limits.TALLEST)


class Terminal:
    def __init__(self, width: int, height: int, show: Callable[[bytes], None]) -> None:
        """Hand `far_end` to a session, then close it."""
        self._master, self.far_end = os.openpty()
        self._show = show
        self._open, self._on_screen, self._tail = True, False, b""
        self._untyped = b""
        self._size = clamped(width, height)
        self._resizing: asyncio.TimerHandle | None = None
        tty.setraw(self.far_end)
        modes = termios.tcgetattr(self.far_end)
        modes[tty.OFLAG] |= termios.OPOST | termios.ONLCR
        termios.tcsetattr(self.far_end, termios.TCSANOW, modes)
        self._apply_size()
        os.set_blocking(self._master, False)
        asyncio.get_running_loop().add_reader(self._master, self._read)

    def take_lines(self, *, echo: bool) -> None:
        """For plain mode. A client with no terminal on this side edits and shows its own lines."""
        modes = termios.tcgetattr(self.far_end)
        modes[tty.LFLAG] |= termios.ICANON | (termios.ECHO | termios.ECHOE) * echo
        modes[tty.IFLAG] |= _ERASE_WHOLE_CHARACTERS | (termios.ICRNL if echo else termios.IGNCR)
        modes[tty.OFLAG] &= ~0 if echo else ~termios.OPOST
        # Ctrl+C ends a line, so that it is read at once.
        modes[tty.CC][termios.VEOL], modes[tty.CC][termios.VEOF] = b"\x03", b"\x04"
        termios.tcsetattr(self.far_end, termios.TCSANOW, modes)

    def type(self, text: str) -> None:
        """All of it, or nothing while the session is far behind with earlier keys."""
        if self._open and text and len(self._untyped) < MOST_UNREAD:
            self._untyped += text.encode()
            self._write()

    def resize(self, width: int, height: int) -> None:
        self._size = clamped(width, height)
        if self._open and self._resizing is None:
            self._resizing = asyncio.get_running_loop().call_later(RESIZE_SECONDS, self._apply_size)

    def close(self) -> None:
        """End the session, and put the guest's terminal back if the session has not."""
        if not self._open:
            return
        for _ in range(64):
            if not self._read():
                break
        self._open = False
        asyncio.get_running_loop().remove_reader(self._master)
        asyncio.get_running_loop().remove_writer(self._master)
        os.close(self._master)
        if self._on_screen:
            self._show(RESET)

    def _apply_size(self) -> None:
        self._resizing = None
        if self._open:
            termios.tcsetwinsize(self._master, self._size[::-1])

    def _write(self) -> None:
        try:
            self._untyped = self._untyped[os.write(self._master, self._untyped) :]
        except BlockingIOError:
            pass
        except OSError:
            self._untyped = b""
        if self._untyped:
            asyncio.get_running_loop().add_writer(self._master, self._write)
        else:
            asyncio.get_running_loop().remove_writer(self._master)

    def _read(self) -> bool:
        try:
            data = os.read(self._master, MOST_AT_ONCE)
        except BlockingIOError:
            return False
        except OSError:
            data = b""
        if not data:
            asyncio.get_running_loop().remove_reader(self._master)
            return False
        # A frame comes in pieces of 4 KB, and each packet costs far more than its size does.
        with suppress(OSError):
            while len(data) < MOST_AT_ONCE and (more := os.read(self._master, MOST_AT_ONCE)):
                data += more
        seen = self._tail + data
        taken, given = seen.rfind(_TAKE_SCREEN), seen.rfind(_GIVE_SCREEN_BACK)
        self._on_screen = self._on_screen if taken == given else taken > given
        self._tail = seen[-len(_TAKE_SCREEN) :]
        self._show(data)
        return True
