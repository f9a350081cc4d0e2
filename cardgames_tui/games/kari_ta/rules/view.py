from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import Value
from cardgames_tui.engine.view import SeatView
from cardgames_tui.games.kari_ta.rules.pieces import Chain, Turn, Unit


class SideView(Value, array_like=True):
    """A player as everybody sees them. Only the viewer's own hidden effects have names."""

    kariqo: int
    deck: int
    hand: int
    known: tuple[str, ...]
    units: tuple[Unit, ...]
    chains: tuple[Chain, ...]
    discards: tuple[str, ...]
    buried: int
    shield: int
    missed_draws: int
    owed: int
    effect_spent: bool
    quiet: bool
    out: int


class KariTaView(SeatView):
    hand: tuple[str, ...]
    buried: tuple[str, ...]
    sides: tuple[SideView, ...]
    round: int
    order: tuple[Seat, ...]
    rolls: tuple[tuple[int, ...], ...]
    turn: Turn | None
    tier: int
    played_unit: bool
    played_support: bool
    reacted: bool
    last_id: int
    ending: str
