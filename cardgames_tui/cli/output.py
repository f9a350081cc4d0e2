"""Printing for any terminal or pipe."""

import codecs
import shutil
import sys
import textwrap
from collections.abc import Sequence
from io import TextIOWrapper


def write_any_text() -> None:
    """From now on, what an output's encoding lacks is written as its stand-in in ASCII."""
    codecs.register_error("stand_in", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="stand_in")


def say(text: str) -> None:
    """Unlike `click.echo`, it sends no UTF-8 to an output that asks for ASCII."""
    print(text, flush=True)


def terminal_width() -> int | None:
    """None for a pipe or a file, whose reader wants each line whole."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def folded(line: str) -> str:
    """A terminal would break it in the middle of a word."""
    width = terminal_width()
    if width is None:
        return line
    return textwrap.fill(line, max(width, 20), subsequent_indent="    ", break_on_hyphens=False)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """In columns, each as wide as its widest text."""
    from rich.cells import cell_len, set_cell_size

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(set_cell_size, row, widths)).rstrip() for row in rows]


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    from cardgames_tui.ui.look.ascii import ascii_text

    assert isinstance(error, UnicodeEncodeError)
    return ascii_text(error.object[error.start : error.end]), error.end
