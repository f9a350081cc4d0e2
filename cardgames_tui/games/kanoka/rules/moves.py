from dataclasses import dataclass

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kanoka.rules.cards import Disc


@dataclass(frozen=True, slots=True)
class Attack(Move):
    type = "attack"
    disc: Disc

    def __str__(self) -> str:
        return f"Attack with {self.disc}"


@dataclass(frozen=True, slots=True)
class Defend(Move):
    type = "defend"
    disc: Disc

    def __str__(self) -> str:
        return f"Defend with {self.disc}"
