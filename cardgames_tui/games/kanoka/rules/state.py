from dataclasses import dataclass, field

from cardgames_tui.engine.seats import Seat
from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.view import FoughtDuel


@dataclass(slots=True)
class KanokaState:
    life: list[int]
    hands: list[list[Disc]]
    known: list[list[Disc]]
    picks: list[Disc | None]
    pile: list[Disc]
    """Drawn from the end."""
    discards: list[Disc]
    attacker: Seat = 0
    duel: int = 0
    last: FoughtDuel | None = None
    resigned: Seat | None = None
    over: bool = False
    keeps_left: list[dict[Disc, int]] = field(default_factory=lambda: [{}, {}])
    """Under a keep limit, by seat: how many more times each kept disc may come back."""

    def copy(self) -> "KanokaState":
        return KanokaState(
            self.life.copy(),
            [hand.copy() for hand in self.hands],
            [known.copy() for known in self.known],
            self.picks.copy(),
            self.pile.copy(),
            self.discards.copy(),
            self.attacker,
            self.duel,
            self.last,
            self.resigned,
            self.over,
            [left.copy() for left in self.keeps_left],
        )
