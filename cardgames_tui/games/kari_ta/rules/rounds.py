"""The course of a round: the draw, the dice, and who is asked next."""

from collections.abc import Sequence
from functools import cache
from operator import itemgetter
from random import Random

from cardgames_tui.engine.piles import shuffle
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.value import replace
from cardgames_tui.games.kari_ta.rules.board import Board
from cardgames_tui.games.kari_ta.rules.catalogue import Catalogue
from cardgames_tui.games.kari_ta.rules.events import Rolled
from cardgames_tui.games.kari_ta.rules.legal import may_activate, may_play
from cardgames_tui.games.kari_ta.rules.pieces import Turn
from cardgames_tui.games.kari_ta.rules.resolution import resolve
from cardgames_tui.games.kari_ta.rules.state import KariTaState

OPENING_HAND = 5
DIE = 20


def deal(board: Board) -> None:
    state = board.state
    state.order = tuple(range(len(state.sides)))
    board.recount()
    for seat, side in enumerate(state.sides):
        shuffle(side.deck, board.steps.rng)
        board.draw(seat, OPENING_HAND + board.catalogue.starts[seat].draws)
    advance(board)


def roll_for_order(seats: Sequence[Seat], rng: Random) -> dict[Seat, tuple[int, ...]]:
    """Each seat's rolls, the highest first. Only those who are tied roll again."""
    rolls: dict[Seat, tuple[int, ...]] = {seat: (rng.randint(1, DIE),) for seat in seats}
    while len(set(rolls.values())) < len(rolls):
        so_far = list(rolls.values())
        for seat in seats:
            if so_far.count(rolls[seat]) > 1:
                rolls[seat] += (rng.randint(1, DIE),)
    return dict(sorted(rolls.items(), key=itemgetter(1), reverse=True))


def advance(board: Board) -> None:
    """Go on from the turn that has just ended to the next one with a decision in it."""
    state = board.state
    while not state.ending:
        if state.turn is None:
            _open_round(board)
        skipped = None
        for turn in later_turns(state):
            if not turn.window:
                state.played_unit = state.played_support = state.reacted = False
            elif not state.sides[turn.asked].chains or turn.active == skipped:
                continue
            if _has_choice(board.catalogue, state, turn):
                state.turn = turn
                return
            if turn.stage == "pair" and not turn.window:
                # Nobody reacts to a pairing that does not take place.
                skipped = turn.active
        resolve(board)


def _open_round(board: Board) -> None:
    state = board.state
    state.round, state.tier, state.rolls = state.round + 1, 0, ()
    seats = sorted(state.in_play())
    for seat in seats:
        board.draw(seat, 1)
    rolls = roll_for_order(seats, board.steps.rng)
    state.order = tuple(rolls)
    state.rolls = tuple([rolls.get(seat, ()) for seat in range(len(state.sides))])
    board.emit(Rolled(state.round, state.order, state.rolls))


def later_turns(state: KariTaState) -> Sequence[Turn]:
    """All that this round may still bring, whether or not anybody will be asked."""
    return _turns_after(state.turn, state.order)


@cache
def _turns_after(last: Turn | None, order: tuple[Seat, ...]) -> Sequence[Turn]:
    turns = _schedule(order)
    return turns[turns.index(last) + 1 :] if last else turns


@cache
def _schedule(order: tuple[Seat, ...]) -> Sequence[Turn]:
    turns = [Turn("prepare", seat, seat) for seat in order]
    for own in [Turn(stage, seat, seat) for stage in ("orders", "pair") for seat in order]:
        askable = [*(seat for seat in order if seat != own.active), own.active]
        turns += [own, *(replace(own, asked=seat, window=True) for seat in askable)]
    return turns


def goes_on(catalogue: Catalogue, state: KariTaState, turn: Turn) -> bool:
    """Whether a turn that has begun still has a decision in it."""
    if _has_choice(catalogue, state, turn):
        return True
    return turn.stage == "pair" and not turn.window and may_activate(catalogue, state, turn)


def _has_choice(catalogue: Catalogue, state: KariTaState, turn: Turn) -> bool:
    """Goes by public facts alone, so that being asked or passed over gives nothing away."""
    side = state.sides[turn.asked]
    if side.out:
        return False
    if turn.window:
        due = not side.quiet and (turn.reaction or state.reacted)
        return due and not state.sides[turn.active].out and may_activate(catalogue, state, turn)
    if turn.stage == "prepare":
        return may_play(catalogue, state, turn)
    if turn.stage == "orders":
        for unit in side.units:
            if not unit.order and unit.ready:
                return True
        return may_activate(catalogue, state, turn)
    return state.may_pair(turn.asked)
