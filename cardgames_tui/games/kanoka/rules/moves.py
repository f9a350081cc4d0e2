from cardgames_tui.engine.moves import Move
from cardgames_tui.games.kanoka.rules.cards import Disc


class KanokaMove(Move):
    disc: Disc


class Attack(KanokaMove):
    type = "attack"

    def __str__(self) -> str:
        return f"Attack with {self.disc}"


class Defend(KanokaMove):
    type = "defend"

    def __str__(self) -> str:
        return f"Defend with {self.disc}"
