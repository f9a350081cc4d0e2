from dataclasses import dataclass

from cardgames_tui.engine.moves import Move


@dataclass(frozen=True, slots=True)
class Play(Move):
    type = "play"
    card: int

    def __str__(self) -> str:
        return f"Play {self.card}"
