"""One attack, from naming its target through the chain of answers to the blow."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.raka.rules import battle_events as events
from cardgames_tui.games.raka.rules import moves
from cardgames_tui.games.raka.rules.codex import Codex
from cardgames_tui.games.raka.rules.events import Played
from cardgames_tui.games.raka.rules.legal import is_asked
from cardgames_tui.games.raka.rules.moves import RakaMove
from cardgames_tui.games.raka.rules.preparation import spending, use
from cardgames_tui.games.raka.rules.state import RakaState
from cardgames_tui.games.raka.rules.turns import end_game, end_turn
from cardgames_tui.games.raka.rules.view import Fight, Link, others


def begin(state: RakaState, steps: Steps) -> None:
    state.turn = state.turn._replace(phase="battle")
    steps.emit(events.BattleBegan(state.turn.seat))


def attack(codex: Codex, state: RakaState, seat: Seat, target: Seat, steps: Steps) -> None:
    state.turn = state.turn._replace(attacks=state.turn.attacks + 1)
    state.fight = fight = Fight(seat, target, (Link("attack", seat, target=target),))
    steps.emit(events.Attacked(seat, target))
    # Set Boosts could be used up to this moment, so only a miss is worth asking the attacker about.
    first = (seat,) if codex.result(state.sides, fight) == "miss" else ()
    ask(codex, state, (*first, target, *_bystanders(state, fight)), steps)


def answer(codex: Codex, state: RakaState, seat: Seat, move: RakaMove, steps: Steps) -> None:
    fight = state.fight
    assert fight is not None
    if isinstance(move, moves.Pass):
        if move.quiet:
            state.change(seat, quiet=True)
        steps.emit(events.Passed(seat))
        ask(codex, state, fight.waiting[1:], steps)
        return
    assert isinstance(move, moves.CardMove)
    state.fight = fight = _extended(codex, fight, seat, move)
    if isinstance(move, moves.Boost):
        use(codex, state, seat, move, steps)
    else:
        with spending(codex, state, seat, move.card, steps):
            steps.emit(_announcement(codex, seat, move))
    if isinstance(move, moves.Stop):
        carry_on(codex, state, steps)
    elif isinstance(move, moves.Boost) and seat == fight.target:
        ask(codex, state, (fight.attacker, fight.target, *_bystanders(state, fight)), steps)
    else:
        ask(codex, state, (fight.target, *_bystanders(state, fight), fight.attacker), steps)


def _extended(codex: Codex, fight: Fight, seat: Seat, move: moves.CardMove) -> Fight:
    attacker, target, counter = fight.attacker, fight.target, fight.counter
    if isinstance(move, moves.CounterAttack):
        attacker, target, counter = seat, move.target, codex[move.card].amount
        link = Link("counter", seat, move.card, target)
    elif isinstance(move, moves.Redirect):
        target = move.target
        link = Link("redirect", seat, move.card, target)
    else:
        link = Link("stop" if isinstance(move, moves.Stop) else "boost", seat, move.card)
    return Fight(attacker, target, (*fight.chain, link), counter)


def _announcement(codex: Codex, seat: Seat, move: moves.CardMove) -> Played:
    source = (seat, move.card, codex[move.card].name)
    if isinstance(move, moves.CounterAttack):
        return events.Countered(*source, move.target)
    if isinstance(move, moves.Redirect):
        return events.Redirected(*source, move.target)
    return events.Stopped(*source)


def _bystanders(state: RakaState, fight: Fight) -> list[Seat]:
    return [seat for seat in others(state.sides, fight.attacker) if seat != fight.target]


def ask(codex: Codex, state: RakaState, order: tuple[Seat, ...], steps: Steps) -> None:
    """Wait for those of these seats that might answer. With none, the attack lands."""
    fight, public = state.fight, state.view(None)
    assert fight is not None
    waiting = tuple(seat for seat in order if is_asked(codex, public, fight, seat))
    state.fight = Fight(fight.attacker, fight.target, fight.chain, fight.counter, waiting)
    if not waiting:
        _land(codex, state, fight, steps)
        carry_on(codex, state, steps)


def _land(codex: Codex, state: RakaState, fight: Fight, steps: Steps) -> None:
    result, strengths = codex.result(state.sides, fight), codex.strengths(state.sides, fight)
    target = state.sides[fight.target]
    if result == "armor":
        state.change(fight.target, blocks=(*target.blocks, codex.ready_armor(target)))
    elif result != "miss":
        state.change(fight.target, hits=target.hits + 1)
    if result == "knock_out":
        state.change(fight.attacker, rocks=state.sides[fight.attacker].rocks + 1)
    steps.emit(events.Resolved(fight.attacker, fight.target, *strengths, result))


def carry_on(codex: Codex, state: RakaState, steps: Steps) -> None:
    """After an attack: the end of the game, the end of the turn, or another attack."""
    state.fight = None
    seat, side = state.turn.seat, state.sides[state.turn.seat]
    can_attack = side.standing and state.turn.attacks < codex.attacks(side)
    if any(one.rocks >= codex.rocks_to_win for one in state.sides):
        end_game(state)
    elif not (can_attack and state.view(None).targets(seat)):
        end_turn(codex, state, steps)
