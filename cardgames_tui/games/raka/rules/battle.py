"""One attack, from naming its target through the chain of answers to the blow."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import replace
from cardgames_tui.games.raka.rules import battle_events, moves
from cardgames_tui.games.raka.rules.catalogue import Catalogue
from cardgames_tui.games.raka.rules.dealing import draw
from cardgames_tui.games.raka.rules.events import Played
from cardgames_tui.games.raka.rules.legal import is_asked
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.preparation import spending, use
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.turns import end_game, end_turn
from cardgames_tui.games.raka.rules.view import Fight, Link, others


def begin(state: RakaState, steps: Steps) -> None:
    state.turn = replace(state.turn, phase="battle")
    steps.emit(battle_events.BattleBegan(state.turn.seat))


def attack(catalogue: Catalogue, state: RakaState, seat: Seat, target: Seat, steps: Steps) -> None:
    state.turn = replace(state.turn, attacks=state.turn.attacks + 1)
    state.fight = fight = Fight(seat, target, (Link("attack", seat, target=target),))
    steps.emit(battle_events.Attacked(seat, target))
    # Set Boosts could be used up to this moment, so only a miss is worth asking the attacker about.
    first = (seat,) if catalogue.result(state.sides, fight) == "miss" else ()
    ask(catalogue, state, (*first, target, *_bystanders(state, fight)), steps)


def answer(
    catalogue: Catalogue, state: RakaState, seat: Seat, move: RakaMove, steps: Steps
) -> None:
    fight = state.fight
    assert fight is not None
    if isinstance(move, moves.Pass):
        if move.quiet:
            state.change(seat, quiet=True)
        steps.emit(battle_events.Passed(seat))
        ask(catalogue, state, fight.waiting[1:], steps)
        return
    assert isinstance(move, moves.CardMove)
    state.fight = fight = _extended(catalogue, fight, seat, move)
    if isinstance(move, moves.Boost):
        use(catalogue, state, seat, move, steps)
    else:
        with spending(catalogue, state, seat, move.card, steps):
            steps.emit(_announcement(catalogue, seat, move))
    if isinstance(move, moves.Stop):
        carry_on(catalogue, state, steps)
    elif isinstance(move, moves.Boost) and seat == fight.target:
        ask(catalogue, state, (fight.attacker, fight.target, *_bystanders(state, fight)), steps)
    else:
        ask(catalogue, state, (fight.target, *_bystanders(state, fight), fight.attacker), steps)


def _extended(catalogue: Catalogue, fight: Fight, seat: Seat, move: moves.CardMove) -> Fight:
    attacker, target, counter = fight.attacker, fight.target, fight.counter
    if isinstance(move, moves.CounterAttack):
        attacker, target, counter = seat, move.target, catalogue[move.card].amount
        link = Link("counter", seat, move.card, target)
    elif isinstance(move, moves.Redirect):
        target = move.target
        link = Link("redirect", seat, move.card, target)
    else:
        link = Link("stop" if isinstance(move, moves.Stop) else "boost", seat, move.card)
    return Fight(attacker, target, (*fight.chain, link), counter)


def _announcement(catalogue: Catalogue, seat: Seat, move: moves.CardMove) -> Played:
    source = (seat, move.card, catalogue[move.card].name)
    if isinstance(move, moves.CounterAttack):
        return battle_events.Countered(*source, move.target)
    if isinstance(move, moves.Redirect):
        return battle_events.Redirected(*source, move.target)
    return battle_events.Stopped(*source)


def _bystanders(state: RakaState, fight: Fight) -> list[Seat]:
    return [seat for seat in others(state.sides, fight.attacker) if seat != fight.target]


def ask(catalogue: Catalogue, state: RakaState, order: tuple[Seat, ...], steps: Steps) -> None:
    """Wait for those of these seats that might answer. With none, the attack lands."""
    fight, public = state.fight, state.view(None)
    assert fight is not None
    waiting = tuple(seat for seat in order if is_asked(catalogue, public, fight, seat))
    state.fight = Fight(fight.attacker, fight.target, fight.chain, fight.counter, waiting)
    if not waiting:
        _land(catalogue, state, fight, steps)
        carry_on(catalogue, state, steps)


def _land(catalogue: Catalogue, state: RakaState, fight: Fight, steps: Steps) -> None:
    result, strengths = (
        catalogue.result(state.sides, fight),
        catalogue.strengths(state.sides, fight),
    )
    target = state.sides[fight.target]
    if result == "armor":
        state.change(fight.target, blocks=(*target.blocks, catalogue.ready_armor(target)))
    elif result != "miss":
        state.change(fight.target, hits=target.hits + 1)
    if result == "knock_out":
        state.change(fight.attacker, rocks=state.sides[fight.attacker].rocks + 1)
    steps.emit(battle_events.Resolved(fight.attacker, fight.target, *strengths, result))
    if result == "armor" and catalogue.rules.armor_draw:
        draw(catalogue, state, fight.attacker, catalogue.rules.armor_draw, steps)


def carry_on(catalogue: Catalogue, state: RakaState, steps: Steps) -> None:
    """After an attack: the end of the game, the end of the turn, or another attack."""
    state.fight = None
    seat, side = state.turn.seat, state.sides[state.turn.seat]
    can_attack = side.standing and state.turn.attacks < catalogue.attacks(side)
    if any(one.rocks >= catalogue.rocks_to_win for one in state.sides):
        end_game(state)
    elif not (can_attack and state.view(None).targets(seat)):
        end_turn(catalogue, state, steps)
