"""Somebody who answers plain mode at random."""

import re
from collections import deque
from itertools import chain

from cardgames_tui.games import GAMES
from cardgames_tui.ui.plain import (
    campaign,
    competition,
    draft,
    own_things,
    puzzles,
    replay,
    wording,
)
from tools.soak.monkey import PASTES

HELPS = (wording.WORDS, wording.GUEST_WORDS, own_things.WORDS, campaign.WORDS, competition.WORDS)
HELPS += (puzzles.WORDS, replay.WORDS, draft.ALWAYS, *draft.WORDS.values())
WORDS = sorted(set(re.findall(r", ([a-z]+)", ", ".join(chain([""], *HELPS)))))
WORDS += ["yes", "all", "look", "explain", "save", "end", "rule", "?"]
OBJECTS = [*GAMES, *"12345", "0", "1 2 3", "Ana", "bo", "none", "guide", "pass", "life=2", "raka 3"]
ADVISED = re.compile(r"\b[Tt]ype ([a-z]{3,})\b")


class Typist:
    """Mostly it types a number on offer, or a word that it has just been told of."""

    def __init__(self, rng):
        self._rng, self._numbers, self._advised = rng, 1, deque(["help"], maxlen=4)
        self.heard = []

    def hear(self, *lines):
        self.heard += lines
        for line in lines:
            assert "Traceback" not in line and "fault in the program" not in line, line
            if numbered := re.match(r"(\d+)\. ", line):
                self._numbers = int(numbered[1])
            self._advised += ADVISED.findall(line)

    def line(self):
        rng, roll = self._rng, self._rng.random()
        self.heard.clear()
        if self._advised[-1] == "yes" and roll < 0.7:
            return self._advised.pop()
        if roll < 0.45:
            return str(rng.randint(1, self._numbers))
        if roll < 0.7:
            return ""
        if roll < 0.73:
            return "resign"
        word = rng.choice(self._advised if roll < 0.8 else WORDS)
        junk = rng.choice(PASTES).replace("\n", "")[:4000]
        with_object = f"{word} {rng.choice(OBJECTS)}"
        return rng.choice([word] * 5 + [with_object] * 3 + [f"{word} {junk}", junk, word.upper()])
