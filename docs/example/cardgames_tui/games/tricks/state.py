from dataclasses import dataclass, replace

from cardgames_tui.engine.seats import Seat


@dataclass(slots=True)
class TricksState:
    hands: list[list[int]]
    pile: list[int]
    tricks: list[int]
    table: tuple[int, ...] = ()
    """The trick in play, the leader's card first."""
    gone: tuple[int, ...] = ()
    leader: Seat = 0
    resigned: Seat | None = None

    def copy(self) -> "TricksState":
        hands = [hand.copy() for hand in self.hands]
        return replace(self, hands=hands, pile=self.pile.copy(), tricks=self.tricks.copy())
