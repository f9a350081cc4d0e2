"""Shortens Textual's frames for a network.

Textual sends a changed row from its left edge, and both colours with every piece of it. Here the
pieces that the terminal already shows are left out, and so are the colours that it already has.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_PIECE = re.compile(r"\x1b\[([\d;]+)m([^\x1b]*)\x1b\[0m|([^\x1b\n]+)")
_CODE = re.compile(r"[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+")
_INK, _PAPER = re.compile(r"[39]\d\b"), re.compile(r"(4|10)\d\b")

Piece = tuple[str, str]
"""The codes of a style, and the text that has it."""


class Pen(NamedTuple):
    """The codes that the terminal is writing with."""

    effects: str = ""
    ink: str = ""
    paper: str = ""


class FrameDiff:
    def __init__(self) -> None:
        self._shown: dict[int, dict[int, Piece]] = {}
        """By row, and then by the column at which each begins."""
        self._pen = Pen()

    def forget(self) -> None:
        """The terminal may have lost its picture."""
        self._shown.clear()

    def shortened(self, output: str) -> str:
        """A frame is rows that each begin with a move, and a last move that parks the cursor."""
        before, *parts = _MOVE.split(output)
        if before or not parts or parts[-1]:
            return output
        *rows, (last_y, last_x, _) = zip(parts[::3], parts[1::3], parts[2::3], strict=True)
        drawn = "".join([self._row(int(y), int(x), row) for y, x, row in rows])
        reset, self._pen = "\x1b[0m" * any(self._pen), Pen()
        return f"{drawn}{reset}\x1b[{last_y};{last_x}H"

    def _row(self, y: int, x: int, row: str) -> str:
        pieces = [(codes, styled or plain) for codes, styled, plain in _PIECE.findall(row)]
        shown, now, out, cursor = self._shown.pop(y, {}), {}, [], None
        # Terminals disagree on the width of some characters, so their rows are sent whole.
        is_simple = all(_is_simple(text) for _, text in pieces)
        for piece in pieces:
            if not is_simple or shown.get(x) != piece:
                change, self._pen = _change(self._pen, piece[0], piece[1].isspace())
                out += [f"\x1b[{y};{x}H" * (cursor != x), change, piece[1]]
                cursor = x + len(piece[1])
            now[x], x = piece, x + len(piece[1])
        if is_simple:
            self._shown[y] = now | {at: piece for at, piece in shown.items() if at >= x}
        return "".join(out)


@lru_cache(maxsize=1024)
def _is_simple(text: str) -> bool:
    return text.isascii() or all(cell_len(char) == 1 for char in text)


@lru_cache(maxsize=1024)
def _change(pen: Pen, codes: str, is_blank: bool) -> tuple[str, Pen]:
    """The shortest sequence that gives this style, and the pen after it."""
    each = _CODE.findall(codes)
    ink, paper = ("".join(filter(kind.match, each)) for kind in (_INK, _PAPER))
    effects = ";".join(code for code in each if code not in (ink, paper))
    wanted = Pen(effects, pen.ink if is_blank and not effects else ink, paper)
    if effects != pen.effects or any(old and not new for old, new in zip(pen, wanted, strict=True)):
        needed = ["0", *filter(None, wanted)]
    else:
        needed = [new for old, new in zip(pen, wanted, strict=True) if new != old]
    return f"\x1b[{';'.join(needed)}m" * bool(needed), wanted
