"""What a rematch carries over."""

from cardgames_tui.engine.outcome import Outcome
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value


class Run(Value):
    """The earlier games of the same players at one table."""

    games: int = 0
    winners: tuple[Seat, ...] = ()
    """A seat is here once for each game that it won."""
    loser: Seat | None = None
    """Who came last in the latest game, unless that place was shared."""

    def wins(self, seats: int) -> tuple[int, ...]:
        return tuple(self.winners.count(seat) for seat in range(seats))

    def after(self, outcome: Outcome) -> "Run":
        places, last = outcome.placings, max(outcome.placings)
        loser = places.index(last) if places.count(last) == 1 else None
        return Run(self.games + 1, self.winners + outcome.winners, loser)
