from dataclasses import dataclass

from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kanoka.rules.cards import Disc


@dataclass(frozen=True, slots=True)
class KanokaMove(Move):
    disc: Disc


@dataclass(frozen=True, slots=True)
class Attack(KanokaMove):
    type = "attack"

    def __str__(self) -> str:
        return f"Attack with {self.disc}"


@dataclass(frozen=True, slots=True)
class Defend(KanokaMove):
    type = "defend"

    def __str__(self) -> str:
        return f"Defend with {self.disc}"
