"""Chat as one person sees it. Muting happens here, so nobody can tell that they are muted."""

from collections import deque
from collections.abc import Iterable

from cardgames_tui.link.library import Library
from cardgames_tui.link.lobby import Chat, ChatLine
from cardgames_tui.ui.canvas.area import Area
from cardgames_tui.ui.canvas.lines import wrapped
from cardgames_tui.ui.look.palette import SEAT_HUES

EVERYBODY = "*"
"""No nickname can be this."""
LINES_KEPT, MOST_MUTED = 100, 50


class Talk:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._lines: deque[ChatLine] = deque(maxlen=LINES_KEPT)

    @property
    def muted(self) -> list[str]:
        names = self._library.setting("muted")
        return [str(name) for name in names] if isinstance(names, list) else []

    def toggle(self, name: str) -> None:
        others = [one for one in self.muted if one != name]
        self._library.remember("muted", (others + [name] * (name not in self.muted))[-MOST_MUTED:])

    def hear(self, chat: Chat) -> list[ChatLine]:
        """Returns what is news."""
        if not chat.fresh:
            self._lines.clear()
        self._lines += chat.lines
        return self._audible(chat.lines) if chat.fresh else []

    def speakers(self) -> list[str]:
        """The latest first, and then anybody else who is muted."""
        names = (*(line.name for line in reversed(self._lines)), *reversed(self.muted))
        return [name for name in dict.fromkeys(names) if name != EVERYBODY]

    def paint(self, area: Area) -> None:
        lines, y = self._audible(self._lines), area.height
        if not lines:
            silence = "Chat is muted." if EVERYBODY in self.muted else "Nobody has said anything."
            area.text(0, y - 1, silence, "dim")
        for line in reversed(lines[-area.height :]):
            rows = wrapped(f"{line.name}: {line.text}", area.width)
            y -= len(rows)
            for at, row in enumerate(rows, start=y):
                area.text(0, at, row)
            area.text(0, y, f"{line.name}:", f"bold {hue_of(line.name)}")

    def _audible(self, lines: Iterable[ChatLine]) -> list[ChatLine]:
        muted = self.muted
        return [] if EVERYBODY in muted else [line for line in lines if line.name not in muted]


def hue_of(name: str) -> str:
    return SEAT_HUES[sum(map(ord, name)) % len(SEAT_HUES)]
