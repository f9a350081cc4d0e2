from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.engine.view import SeatView
from cardgames_tui.games.kanoka.rules.cards import Disc, Role
from cardgames_tui.games.kanoka.rules.events import Clash, Duel


class FoughtDuel(Value):
    clash: Clash
    result: Duel


class KanokaView(SeatView):
    duel: int
    attacker: Seat
    life: tuple[int, ...]
    hand: tuple[Disc, ...]
    hand_sizes: tuple[int, ...]
    known: tuple[tuple[Disc, ...], ...]
    """By seat, the discs that everybody saw go back into that hand."""
    committed: tuple[bool, ...]
    picks: tuple[Disc | None, ...]
    """By seat, the disc put forward in this duel, if these eyes may see it."""
    pile: int
    discards: tuple[Disc, ...]
    last: FoughtDuel | None
    resigned: Seat | None
    keeps_left: tuple[tuple[tuple[Disc, int], ...], ...] = ((), ())
    """Under a keep limit, by seat: how many more times each kept disc may come back."""

    def is_worn(self, seat: Seat, disc: Disc) -> bool:
        """It has been kept as often as the house rule allows."""
        return (disc, 0) in self.keeps_left[seat]

    def role(self, seat: Seat) -> Role:
        return "offense" if seat == self.attacker else "defense"
