"""How the round would end on public facts, found by running the real rules on a view."""

from random import Random

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import Value
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.events import Died, Diverted, EffectChanged, Worked
from cardgames_tui.games.kari_ta.rules.house_rules import KariTaRules
from cardgames_tui.games.kari_ta.rules.moves import Done, KariTaMove
from cardgames_tui.games.kari_ta.rules.pieces import Ref
from cardgames_tui.games.kari_ta.rules.plays import play
from cardgames_tui.games.kari_ta.rules.projection import known_world
from cardgames_tui.games.kari_ta.rules.resolution import resolve
from cardgames_tui.games.kari_ta.rules.rounds import later_turns
from cardgames_tui.games.kari_ta.rules.view import KariTaView

_FATES = {"destroy": "be destroyed", "counter": "be cancelled", "return_to_hand": "return to hand"}


class Forecast(Value):
    kariqo: tuple[int, ...]
    lost: dict[Ref, str]
    """The units, equipment and effects that would leave play, each with what it "would" do."""
    left: dict[int, int]
    """By id, the kariqo of each unit that would survive."""
    pairs: tuple[tuple[Ref, Ref], ...]
    """The defenders and attackers that it takes to be paired, beyond those that already are."""
    undeclared: tuple[Seat, ...]
    """The other players whose orders are still to come."""
    working: set[int]
    """The ids of the cards that would do something, or take hold."""
    last_round: bool


def forecast(
    catalogue: Catalogue, rules: KariTaRules, view: KariTaView, move: KariTaMove
) -> Forecast:
    """If the asked player made this legal move, and from then on everybody only said Done."""
    state, turn = known_world(view), view.turn
    assert turn is not None
    steps = Steps(lambda: Random(0))
    board = Board(catalogue, rules, state, steps)
    play(board, turn, move)
    waiting = [unit.seat for unit in state.units() if unit.ready and not unit.order]
    for later in later_turns(state) if isinstance(move, Done) else [turn, *later_turns(state)]:
        play(board, later, Done())
    resolve(board)

    lost, pairs, working = dict[Ref, str](), [], set()
    for event in steps.events:
        if isinstance(event, Died):
            lost |= dict.fromkeys(event.units, "fall")
        elif isinstance(event, Worked):
            working.add(event.source.id)
            if event.verb in _FATES:
                lost |= dict.fromkeys(event.targets, _FATES[event.verb])
        elif isinstance(event, EffectChanged) and event.change == "begins":
            working.add(event.effect.id)
        elif isinstance(event, Diverted) and event.attacker:
            pairs.append((event.defender, event.attacker))
    return Forecast(
        kariqo=tuple(side.kariqo for side in state.sides),
        lost=lost,
        left={unit.id: unit.left for unit in state.units()},
        pairs=tuple(pairs),
        undeclared=tuple(seat for seat in dict.fromkeys(waiting) if seat != turn.asked),
        working=working,
        last_round=bool(state.ending),
    )
