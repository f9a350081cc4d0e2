"""Reads a replay out, a duel, round or turn at a time."""

from itertools import groupby

from cardgames_tui.engine.errors import UNREADABLE
from cardgames_tui.engine.names import name_key
from cardgames_tui.engine.text import listed
from cardgames_tui.link.replay import Replay, StoredFrame
from cardgames_tui.ui.games import words_for
from cardgames_tui.ui.plain import wording
from cardgames_tui.ui.plain.streams import ReadLine, Say, read_word

WORDS = {
    "An empty line": "the next part",
    "back": "the part before",
    "A number": "that part",
    "rest": "all that is left",
    "table": "everything on the table after this part",
    "cards NAME": "what that player held then, once the game is over",
    "quit": "leave the replay",
}


class PlainReplay:
    def __init__(self, replay: Replay, read_line: ReadLine, say: Say) -> None:
        self._replay, self._read_line, self._say = replay, read_line, say
        self._words = words_for(replay.info)
        parts = (list(part) for _, part in groupby(replay.tracks[None], lambda one: one.point))
        self._parts = [part for part in parts if any(frame.text for frame in part)]
        self._at = -1

    async def play(self) -> None:
        title = f"Replay of {self._replay.info.title}: {listed(self._replay.setup.names)}."
        self._say(title, *wording.custom_decks(self._replay.setup))
        self._say("An empty line goes on. For more, type help.")
        self._tell(0)
        while (line := await read_word(self._read_line)) is not None:
            try:
                self._obey(line)
            except UNREADABLE:
                self._say("This part of the replay is damaged.")

    def _obey(self, line: str) -> None:
        word, _, name = line.partition(" ")
        if not line:
            self._tell(self._at + 1)
        elif (at := wording.chosen(line, len(self._parts))) is not None:
            self._tell(at)
        elif line == "back":
            self._tell(max(0, self._at - 1))
        elif line == "rest":
            for at in range(self._at + 1, max(len(self._parts), self._at + 2)):
                self._tell(at)
        elif line == "table":
            self._say(*self._words.table(self._replay.setup, self._replay.frame(self._now).view))
        elif word == "cards":
            self._say(self._cards_of(name))
        elif line in ("help", "?"):
            self._say(*wording.help_lines(WORDS))
        else:
            self._say(wording.not_a_choice(line, "Type help."))

    def _tell(self, at: int) -> None:
        parts, ending = self._parts, self._replay.ending
        if at >= len(parts):
            self._say("That was the end. Type a part's number, or quit.")
            return
        self._at = at
        self._say(f"Part {at + 1} of {len(parts)}.", *(one.text for one in parts[at] if one.text))
        if at == len(parts) - 1:
            names = self._replay.setup.names
            self._say(*(wording.result(names, ending) if ending else ["The game goes on."]))

    @property
    def _now(self) -> StoredFrame:
        return self._parts[self._at][-1] if self._parts else self._replay.tracks[None][-1]

    def _cards_of(self, typed: str) -> str:
        replay = self._replay
        if replay.ending is None:
            return "Hidden cards are shown only once the game is over."
        for seat, name in enumerate(replay.setup.names):
            if name_key(name) == name_key(typed):
                track = replay.tracks[seat]
                then = next((one for one in track[::-1] if one.step <= self._now.step), track[0])
                cards = self._words.secrets(replay.setup, replay.frame(then).view)
                return f"{name}'s cards: {cards or 'none'}."
        return f"Type cards and {listed(replay.setup.names, 'or')}."
