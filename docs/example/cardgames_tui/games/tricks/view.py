from dataclasses import dataclass

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.view import SeatView


@dataclass(frozen=True, slots=True)
class TricksView(SeatView):
    hand: tuple[int, ...]
    hand_sizes: tuple[int, ...]
    tricks: tuple[int, ...]
    table: tuple[int, ...]
    gone: tuple[int, ...]
    leader: Seat
