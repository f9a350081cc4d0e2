"""What a file in `ladders/` holds."""

from typing import Literal

from cardgames_tui.engine.deck import DeckPart, Sentence
from cardgames_tui.engine.persona import Persona
from cardgames_tui.roster.entrant import Character


class Rival(DeckPart):
    persona: Persona
    tip: Sentence
    """How to exploit the habit."""
    deck: str = ""
    """What it plays on the ladder, where each seat has a deck."""

    @property
    def key(self) -> str:
        return Character(self.persona).name


class LadderFile(DeckPart):
    format: Literal[1]
    rivals: tuple[Rival, ...]
