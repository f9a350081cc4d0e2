"""Plain mode on the standard streams."""

import sys
from collections.abc import Awaitable, Callable

from cardgames_tui.engine.text import printable
from cardgames_tui.link.library import Library
from cardgames_tui.ui.look.ascii import ascii_text
from cardgames_tui.ui.preferences import Preferences

CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"
LONGEST_LINE = 4096
ReadLine = Callable[[], Awaitable[str | None]]
"""Gives None once the input has ended."""
Say = Callable[..., None]
"""Writes each argument as a line."""


def line_writer(library: Library, write: Callable[[str], object]) -> Say:
    """Without control characters, and in ASCII for somebody who needs it."""
    look = Preferences.load(library).look()

    def say(*lines: str) -> None:
        for line in map(printable, lines):
            write(ascii_text(line, look.stand_in) if look.ascii else line)

    return say


async def read_word(read_line: ReadLine) -> str | None:
    """The next line, in lower case. None if it is `quit`, or the input has ended."""
    line = await read_line()
    word = "quit" if line is None else line.strip().lower()
    return None if word == "quit" else word


def clear() -> None:
    """Hides one person's cards from the next."""
    if sys.stdout.isatty():
        print(end=CLEAR_SCREEN_AND_SCROLLBACK, flush=True)


def decoded(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace")
