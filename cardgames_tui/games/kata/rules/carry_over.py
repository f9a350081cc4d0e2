"""From the last two fighters of Basic to their Showdown."""

from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.games.kata.rules import fight
from cardgames_tui.games.kata.rules.basic_events import Called, FaceOff, Placed, Ready
from cardgames_tui.games.kata.rules.state import BasicState, Fighter, FightState, Stack


def call(state: BasicState, showdown: bool, steps: Steps) -> None:
    state.phase = "stack" if showdown else "play"
    if showdown:
        _deal_the_rest(state, steps)
    steps.emit(Called(state.out[0], showdown, tuple(state.in_play)))
    for stack in state.stacks:
        if not stack.kept:
            shuffle_in(state, stack.seat, steps)


def place(state: BasicState, seat: Seat, depth: int, steps: Steps) -> None:
    stack, card = stack_of(state, seat), state.hands[seat].pop(0)
    stack.cards.insert(depth, card)
    stack.placed.insert(depth, True)
    steps.emit(Placed(seat, card, depth))


def shuffle_in(state: BasicState, seat: Seat, steps: Steps) -> None:
    stack, hand = stack_of(state, seat), state.hands[seat]
    while hand:
        depth = steps.rng.randint(0, len(stack.cards))
        stack.cards.insert(depth, hand.pop())
        stack.placed.insert(depth, False)
    stack.ready = True
    steps.emit(Ready(seat))
    if all(one.ready for one in state.stacks):
        fighters = [Fighter(one.seat, one.cards[::-1], len(one.cards)) for one in state.stacks]
        state.phase, state.stacks = "fight", []
        state.fight = FightState(fighters, timed=state.timed)
        steps.emit(FaceOff(state.out[0]))
        fight.begin(state.fight, steps)


def stack_of(state: BasicState, seat: Seat) -> Stack:
    return next(stack for stack in state.stacks if stack.seat == seat)


def _deal_the_rest(state: BasicState, steps: Steps) -> None:
    rest = state.pile + state.discards + [laid.card for laid in state.field]
    state.pile, state.discards, state.field, state.passed = [], [], [], []
    steps.rng.shuffle(rest)
    fighters = state.in_play
    # The smaller hand is served first, and so gets any odd card.
    order = sorted(fighters, key=lambda seat: (len(state.hands[seat]), steps.rng.random()))
    for seat in fighters:
        cards = rest[order.index(seat) :: 2]
        state.stacks.append(Stack(seat, cards, [False] * len(cards), len(state.hands[seat])))
