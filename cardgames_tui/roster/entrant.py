"""A bot as it is offered for a seat."""

from typing import TYPE_CHECKING, Protocol

from cardgames_tui.bots.levels import find_level
from cardgames_tui.bots.styled import Styled
from cardgames_tui.engine.controller import Setup
from cardgames_tui.engine.game import Bot
from cardgames_tui.engine.value import Value
from cardgames_tui.games import GameInfo

if TYPE_CHECKING:
    from cardgames_tui.engine.persona import Persona


class Entrant(Protocol):
    """It can be pickled, and holds nothing of any match."""

    @property
    def name(self) -> str: ...

    @property
    def about(self) -> str: ...

    @property
    def level(self) -> str:
        """The level that plays for it in a race, where there is no time to think."""

    def bot(self, info: GameInfo, setup: Setup) -> Bot: ...


class Level(Value):
    name: str
    about = "A bot sees only what a person in its seat would."

    @property
    def level(self) -> str:
        return self.name

    def bot(self, info: GameInfo, setup: Setup) -> Bot:
        return find_level(info.load(), self.name)


class Character(Value):
    """A persona, ready for a seat. It keeps its style in a race."""

    persona: "Persona"

    @property
    def name(self) -> str:
        return self.persona.name.lower()

    @property
    def about(self) -> str:
        return self.persona.habit

    @property
    def level(self) -> str:
        return self.persona.style.level

    def bot(self, info: GameInfo, setup: Setup) -> Bot:
        return Styled(info, self.persona.style)


STAND_IN = Level("normal")
"""Plays where a user's bot cannot."""
