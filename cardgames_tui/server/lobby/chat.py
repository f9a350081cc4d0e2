"""Talk, in the lobby or at a table. It is kept only in memory."""

from collections import deque
from collections.abc import Iterable

from cardgames_tui.engine.text import printable
from cardgames_tui.link.hosted.lobby import LONGEST_CHAT, Chat, ChatLine
from cardgames_tui.link.hosted.wire import pack
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.people.visitor import Visitor

LINES_KEPT = 30


class Conversation:
    def __init__(self) -> None:
        self._lines: deque[ChatLine] = deque(maxlen=LINES_KEPT)
        # Kept apart, so that spectators cannot even push a player's lines out.
        self._open_lines: deque[ChatLine] = deque(maxlen=LINES_KEPT)

    def catch_up(self, visitor: Visitor, *, asides: bool = True) -> None:
        visitor.send(Chat(tuple(self._lines if asides else self._open_lines), fresh=False))

    def say(
        self, speaker: Visitor, text: str, listeners: Iterable[Visitor], *, aside: bool = False
    ) -> None:
        text = printable(text).strip()
        if len(text) > LONGEST_CHAT:
            raise Refusal(f"A chat line may be {LONGEST_CHAT} characters at most.")
        if not text:
            return
        if not speaker.chat_allowance.spend():
            raise Refusal("You are chatting too fast; wait a moment.")
        self._lines.append(ChatLine(speaker.account.name, text, aside))
        if not aside:
            self._open_lines.append(self._lines[-1])
        line = pack(Chat((self._lines[-1],), fresh=True))
        for listener in listeners:
            listener.write(line)
