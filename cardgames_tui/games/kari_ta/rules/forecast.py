"""How the round would end on public facts, found by running the real rules on a view."""

from dataclasses import dataclass
from random import Random

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.events import Died, Diverted, Worked
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.moves import KariTaMove
from cardgames_tui.games.kari_ta.rules.pieces import Ref
from cardgames_tui.games.kari_ta.rules.plays import hold_the_rest, pair_the_rest, play
from cardgames_tui.games.kari_ta.rules.projection import known_world
from cardgames_tui.games.kari_ta.rules.resolution import resolve
from cardgames_tui.games.kari_ta.rules.view import KariTaView


@dataclass(frozen=True, slots=True)
class Forecast:
    kariqo: tuple[int, ...]
    lost: tuple[Ref, ...]
    """The units, equipment and effects that would be killed or removed."""
    left: dict[int, int]
    """By id, the kariqo of each unit that would survive."""
    pairs: tuple[tuple[Ref, Ref], ...]
    """The defenders and attackers that it takes to be paired, beyond those that already are."""
    undeclared: tuple[Seat, ...]
    """The other players whose orders are still to come."""


def forecast(
    catalogue: Catalogue, rules: KariTaRules, view: KariTaView, move: KariTaMove
) -> Forecast:
    """If the asked player made this legal move, nobody added anything, and pairs were sensible."""
    state, turn = known_world(view), view.turn
    assert turn is not None
    steps = Steps(lambda: Random(0))
    board = Board(catalogue, rules, state, steps)
    play(board, turn, move)
    if turn.stage == "orders" and not turn.window:
        hold_the_rest(board, turn.asked)
    waiting = [unit.seat for unit in state.units() if unit.ready and not unit.order]
    paired = state.order.index(turn.active) + turn.window if turn.stage == "pair" else 0
    for seat in state.order[paired:]:
        pair_the_rest(board, seat)
    resolve(board)

    lost, pairs = list[Ref](), []
    for event in steps.events:
        if isinstance(event, Died):
            lost += event.units
        elif isinstance(event, Worked) and event.verb in ("destroy", "counter", "return_to_hand"):
            lost += event.targets
        elif isinstance(event, Diverted) and event.attacker:
            pairs.append((event.defender, event.attacker))
    return Forecast(
        kariqo=tuple(side.kariqo for side in state.sides),
        lost=tuple(lost),
        left={unit.id: unit.left for unit in state.units()},
        pairs=tuple(pairs),
        undeclared=tuple(seat for seat in dict.fromkeys(waiting) if seat != turn.asked),
    )
