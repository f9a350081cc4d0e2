"""Shortens Textual's frames for a network.

Textual sends a changed row from its left edge, and both colours with every piece of it. Here the
pieces that the terminal already shows are left out, and so are the colours that it already has.
"""

import re
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rich.cells import cell_len

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_CODE = re.compile(r"[34]8;2;\d+;\d+;\d+|[34]8;5;\d+|\d+")
_INK, _PAPER = re.compile(r"[39]\d\b"), re.compile(r"(4|10)\d\b")

_RESET = "\x1b[0m"


class Pen(NamedTuple):
    """The codes that the terminal is writing with."""

    effects: str = ""
    ink: str = ""
    paper: str = ""


class FrameDiff:
    def __init__(self) -> None:
        self._shown: dict[int, dict[int, str]] = {}
        """The pieces by row, and then by the column at which each begins."""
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
        reset, self._pen = _RESET * any(self._pen), Pen()
        return f"{drawn}{reset}\x1b[{last_y};{last_x}H"

    def _row(self, y: int, x: int, row: str) -> str:
        """A piece ends with each reset of the style."""
        pieces = list(filter(None, row.rstrip("\n").split(_RESET)))
        widths, shown = list(map(_width, pieces)), self._shown.pop(y, {})
        if not all(widths):
            return f"\x1b[{y};{x}H" + "".join(map(self._written, pieces))
        *starts, end = accumulate(widths, initial=x)
        now, out, cursor = dict(zip(starts, pieces, strict=True)), [], None
        for at in [at for at, piece in now.items() if shown.get(at) != piece]:
            out += [f"\x1b[{y};{at}H" * (cursor != at), self._written(now[at])]
            cursor = at + _width(now[at])
        self._shown[y] = now | {at: shown[at] for at in shown if at >= end}
        return "".join(out)

    def _written(self, piece: str) -> str:
        written = ""
        for codes, text in _styled(piece):
            change, self._pen = _change(self._pen, codes, text.isspace())
            written += change + text
        return written


def _styled(piece: str) -> list[tuple[str, str]]:
    """Codes and their text. Text with no style has no reset, so it may lead the piece."""
    plain, _, rest = piece.partition("\x1b[")
    codes, _, text = rest.partition("m")
    return [("", plain), (codes, text)] if plain else [(codes, text)]


@lru_cache(maxsize=1024)
def _width(piece: str) -> int:
    """0 if terminals may disagree on it. Its row is then sent whole."""
    text = "".join([text for _, text in _styled(piece)])
    return len(text) if text.isascii() or set(map(cell_len, set(text))) == {1} else 0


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
