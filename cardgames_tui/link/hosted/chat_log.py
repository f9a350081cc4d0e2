"""Chat as one person sees it. Muting happens here, so nobody can tell that they are muted."""

from collections import deque
from collections.abc import Iterable

from cardgames_tui.link.hosted.lobby import Chat, ChatLine
from cardgames_tui.link.library import Library

EVERYBODY, HOST = "*", "The host"
"""No nickname can be either."""
LINES_KEPT, MOST_MUTED = 100, 50


class ChatLog:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._lines: deque[ChatLine] = deque(maxlen=LINES_KEPT)

    @property
    def lines(self) -> tuple[ChatLine, ...]:
        """Oldest first, without those who are muted."""
        return self._audible(self._lines)

    @property
    def muted(self) -> list[str]:
        names = self._library.setting("muted")
        return [str(name) for name in names] if isinstance(names, list) else []

    def toggle_mute(self, name: str) -> None:
        others = [one for one in self.muted if one != name]
        self._library.remember("muted", (others + [name] * (name not in self.muted))[-MOST_MUTED:])

    def speakers(self) -> list[str]:
        """The latest first, and then anybody else who is muted."""
        names = (*(line.name for line in reversed(self._lines)), *reversed(self.muted))
        return [name for name in dict.fromkeys(names) if name not in (EVERYBODY, HOST)]

    def add(self, chat: Chat) -> Chat:
        """Returns the lines that are news: just said, and by nobody who is muted."""
        if not chat.fresh:
            self._lines.clear()
        self._lines += chat.lines
        return Chat(self._audible(chat.lines) if chat.fresh else (), chat.fresh)

    def _audible(self, lines: Iterable[ChatLine]) -> tuple[ChatLine, ...]:
        muted = self.muted
        return tuple(
            one for one in lines if one.name == HOST or {one.name, EVERYBODY}.isdisjoint(muted)
        )
