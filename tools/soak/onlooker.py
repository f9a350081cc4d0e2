"""Watches a game's screen for anything that the person at the keyboard may not know."""

import json
import re
from collections import defaultdict

from cardgames_tui.games.raka.rules.cards import face
from cardgames_tui.ui.screens.settings import SettingsScreen
from cardgames_tui.ui.widgets.pager import Pager
from tests.contract.test_contract import KITS
from tools.soak.monkey import PASTED_DISCS

SPELLINGS = {
    "kanoka": lambda disc: rf"(?<!\d)(?<!pile )({disc}|{'  '.join(disc)})(?!\d| life| *\n)",
    "raka": lambda card: rf"(?<!\d){re.escape(face(card))}",
    "kari-ta": lambda card: rf"\b{re.escape(card)}\b",
}
"""Card Kata's cards repeat, so there a name on screen proves nothing."""


class Onlooker:
    """For one match. A secret is a card that some seat has been shown, and these eyes never."""

    def __init__(self, screen, live_match):
        self.playback, self._screen, self._live_match = screen.playback, screen, live_match
        cards = KITS[screen.info.id].cards(live_match.referee.state)
        self._cards = {card if isinstance(card, str) else card[1] for card in cards}
        self._shown, self._steps_read = defaultdict(set), 0
        self._allowed = None if self.playback.shared else self.playback.eyes
        lift, peek = self.playback.lift_curtain, self.playback.toggle_peek

        def lifting():
            self._allowed = self.playback.curtain
            lift()

        def peeking():
            self._allowed = self.playback.at_keyboard
            peek()

        self.playback.lift_curtain, self.playback.toggle_peek = lifting, peeking

    def check(self, text):
        """Returns the number of secrets looked for."""
        eyes, spelling = self.playback.eyes, SPELLINGS.get(self._screen.info.id)
        assert eyes in (None, self._allowed), "a seat is shown that has not lifted the curtain"
        assert eyes is None or self.playback.curtain is None
        if spelling is None or self.playback.ending:
            return 0
        if isinstance(self._screen.app.screen, Pager | SettingsScreen):
            # The rules and the settings show cards as examples, so only the log is searched.
            text = "\n".join(self.playback.log)
        # What a player pasted into the chat may name a card by chance.
        text = text.replace(PASTED_DISCS, "")
        self._catch_up()
        known = self._shown["public" if eyes is None else str(eyes)]
        secrets = set().union(*self._shown.values()) - known
        # "Rakiki" is no leak where "Rakiki Bull" is in sight.
        open_names = "|".join([*self._live_match.referee.setup.names, *known])
        secrets = {card for card in secrets if card not in open_names}
        # A puzzle tells the solver which cards are hidden, though not where.
        brief = " ".join(self.playback.latest.brief if self.playback.latest else ())
        secrets = {card for card in secrets if not re.search(spelling(card), brief)}
        leaks = [card for card in secrets if re.search(spelling(card), text)]
        assert not leaks, f"{leaks} shown to {eyes}:\n{text}"
        return len(secrets)

    def _catch_up(self):
        for step in self._live_match.recorder.stored[self._steps_read :]:
            for audience, frame in json.loads(step).items():
                words = re.findall(r'"([^"]*)"', json.dumps(frame, ensure_ascii=False))
                self._shown[audience] |= self._cards.intersection(words)
            self._steps_read += 1
