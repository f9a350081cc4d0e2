"""The turns of Basic."""

from bisect import insort

from cardgames_tui.engine.piles import recycle
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.kata.rules.basic_events import (
    Cleared,
    Draw,
    DrawCause,
    Laying,
    NoDraw,
    Steered,
    WentOut,
)
from cardgames_tui.games.kata.rules.cards import CARDS, Card, is_blow
from cardgames_tui.games.kata.rules.field import TURN_LIMIT, next_in_play
from cardgames_tui.games.kata.rules.moves import Direction
from cardgames_tui.games.kata.rules.state import BasicState
from cardgames_tui.games.kata.rules.view import Laid


def lay(state: BasicState, seat: Seat, card: Card, steps: Steps) -> None:
    state.hands[seat].remove(card)
    state.field.append(Laid(seat, card))
    state.passed.clear()
    if card == "dodge":
        state.direction = -1 if state.direction == 1 else 1
    steps.emit(Laying(seat, card, lead=len(state.field) == 1 and card != "chaos"))
    if card in ("counter", "chaos"):
        _clear(state, seat, steps)
    elif card == "block":
        _clear(state, after(state, seat), steps)
    else:
        state.turn = after(state, seat)
    if card == "chaos":
        _others_draw(state, seat, steps)
    if not state.hands[seat]:
        _empty_hand(state, seat, card, steps)
    # Between two fighters both directions are the same.
    if card == "chaos" and len(state.in_play) > 2:
        state.phase = "steer"
    else:
        end_turn(state, steps)


def steer(state: BasicState, seat: Seat, direction: Direction, steps: Steps) -> None:
    state.direction, state.phase = direction, "play"
    steps.emit(Steered(seat, direction, after(state, seat)))
    end_turn(state, steps)


def draw_and_pass(state: BasicState, seat: Seat, steps: Steps) -> None:
    if state.field:
        state.passed.append(seat)
    _draw(state, seat, "pass", steps)
    move_past(state, seat, steps)
    end_turn(state, steps)


def move_past(state: BasicState, seat: Seat, steps: Steps) -> None:
    """Go on from a seat that played nothing."""
    last = state.field[-1].seat if state.field else None
    if last is not None and all(other in (last, *state.passed) for other in state.in_play):
        _clear(state, last if last in state.in_play else after(state, last), steps)
    else:
        state.turn = after(state, seat)


def end_turn(state: BasicState, steps: Steps) -> None:
    if len(state.in_play) < 2 or state.turns >= TURN_LIMIT:
        state.phase = "over"
    else:
        state.turns += 1
        go_on(state, steps)


def go_on(state: BasicState, steps: Steps) -> None:
    """Ask the MASTER if that is due. A fighter with no cards can only pass, and is not asked."""
    if state.phase != "play":
        return
    if state.out and len(state.in_play) == 2 and not state.master_asked:
        state.phase, state.master_asked = "call", True
    elif not state.hands[state.turn]:
        draw_and_pass(state, state.turn, steps)


def after(state: BasicState, seat: Seat) -> Seat:
    return next_in_play(seat, state.direction, len(state.hands), state.in_play)


def _clear(state: BasicState, leader: Seat, steps: Steps) -> None:
    state.discards += [laid.card for laid in state.field]
    state.field.clear()
    state.passed.clear()
    state.turn = leader
    steps.emit(Cleared(leader))


def _others_draw(state: BasicState, seat: Seat, steps: Steps) -> None:
    other = seat
    while (other := after(state, other)) != seat:
        _draw(state, other, "chaos", steps)


def _empty_hand(state: BasicState, seat: Seat, last_card: Card, steps: Steps) -> None:
    if is_blow(last_card):
        state.out.append(seat)
        steps.emit(WentOut(seat, len(state.out)))
    else:
        _draw(state, seat, "last_card", steps)


def _draw(state: BasicState, seat: Seat, cause: DrawCause, steps: Steps) -> None:
    if not state.pile:
        recycle(state.pile, state.discards, steps)
    if not state.pile:
        steps.emit(NoDraw(seat, cause))
        return
    card = state.pile.pop()
    insort(state.hands[seat], card, key=CARDS.index)
    steps.emit(Draw(seat, card, cause))
