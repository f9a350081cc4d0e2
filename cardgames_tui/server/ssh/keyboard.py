"""What a guest's terminal sends, held to the limit on keys without cutting anything in two."""

import codecs
import re
from time import monotonic

from cardgames_tui.link.library import LONGEST_PASTE
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.limits import Allowance

PASTE_BEGINS, PASTE_ENDS = "\x1b[200~", "\x1b[201~"
PASTED_PER_KEY = 100
BURST_SECONDS = 1.0
"""Text that follows dropped text this closely is more of the same."""

_ESCAPE, _CTRL_C = "\x1b", "\x03"
_LINE_END = re.compile(r"\r\n?|[\n\x04]")
_ONE_KEY = re.compile(r"\x1b\[[0-9;:<]{0,24}[A-Za-z~]|.", re.DOTALL)
_MOUSE_MOVE = re.compile(r"\x1b\[<(?:3[2-9]|[45][0-9]|6[0-3]);[0-9]{1,4};[0-9]{1,4}M")


class Keyboard:
    """A paste is kept until it ends, and then passed on in one piece or not at all."""

    def __init__(self) -> None:
        self.pasted = 0
        """How many bytes of the last data were in a paste."""
        self.dropped = False
        """Whether some of the last data came too fast."""
        self.by_lines = False
        """In plain mode only a whole line does anything, so a deck's list can be pasted."""
        self._allowance = Allowance(limits.KEYS)
        self._mouse_allowance = Allowance(limits.MOUSE_MOVES)
        # Textual stops at bytes that are not UTF-8.
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._paste: str | None = None
        self._half_marker = ""
        self._burst_until = 0.0

    def take(self, data: bytes) -> str:
        """What the session may read."""
        self.pasted, self.dropped = 0, False
        text = self._decoder.decode(data)
        if text == _CTRL_C:
            # A paste that never ended would swallow every later key.
            self._paste, self._half_marker = None, ""
        # Esc cannot wait to see what follows it, so it has been passed on already.
        if self._paste is None and self._half_marker == _ESCAPE and not text.startswith("[2"):
            self._half_marker = ""
        text, passed = self._half_marker + text, ""
        while True:
            marker = PASTE_BEGINS if self._paste is None else PASTE_ENDS
            before, found, text = text.partition(marker)
            if not found:
                break
            passed += self._add(before) + self._cross_marker()
        halves = (marker[:length] for length in range(1, len(marker)))
        self._half_marker = next(filter(before.endswith, halves), "")
        if self._paste is not None or self._half_marker != _ESCAPE:
            before = before.removesuffix(self._half_marker)
        return passed + self._add(before)

    def _add(self, text: str) -> str:
        if self._paste is None:
            return self._last_mouse_move(text) + self._keys(_MOUSE_MOVE.sub("", text))
        self.pasted += len(text.encode())
        # Textual would take an escape sequence for keys, even in a paste.
        self._paste = (self._paste + text.replace(_ESCAPE, ""))[:LONGEST_PASTE]
        return ""

    def _cross_marker(self) -> str:
        paste, self._paste = self._paste, "" if self._paste is None else None
        if paste is None:
            return ""
        if self._allowance.spend(1 + len(paste) // PASTED_PER_KEY):
            return PASTE_BEGINS + paste + PASTE_ENDS
        self.dropped = True
        return ""

    def _last_mouse_move(self, text: str) -> str:
        """Moving the mouse must not use up the keys."""
        moves: list[str] = _MOUSE_MOVE.findall(text)
        return moves[-1] if moves and self._mouse_allowance.spend() else ""

    def _keys(self, text: str) -> str:
        """A terminal that does not mark a paste sends a burst of keys, whose tail must go too."""
        count, now = len(_ONE_KEY.findall(text)), monotonic()
        if self.by_lines and count:
            count = max(1, len(_LINE_END.findall(text)) + count // PASTED_PER_KEY)
        if not count or (now >= self._burst_until and self._allowance.spend(count)):
            return text
        if count > 1:
            self._burst_until = now + BURST_SECONDS
        self.dropped = True
        return ""
