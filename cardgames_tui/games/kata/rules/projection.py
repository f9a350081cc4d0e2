"""From a state to what some eyes see of it."""

from cardgames_tui.engine.seats import Eyes
from cardgames_tui.games.kata.rules.cards import Card
from cardgames_tui.games.kata.rules.fight import flip_slot
from cardgames_tui.games.kata.rules.state import BasicState, Fighter, FightState, Stack
from cardgames_tui.games.kata.rules.view import BasicView, FighterView, FightView, StackView


def _fighter_view(one: Fighter) -> FighterView:
    deck, slots, flip = len(one.deck), tuple(one.slots), flip_slot(one)
    return FighterView(one.seat, deck, slots, one.dealt, flip, one.waiting, one.stunned_until)


def fight_view(fight: FightState, eyes: Eyes) -> FightView:
    first, second = fight.fighters
    fighters, zones = (_fighter_view(first), _fighter_view(second)), tuple(fight.zones)
    return FightView(
        eyes, fighters, zones, fight.timed, fight.now, fight.flip_at, fight.last_play, fight.verdict
    )


def hand_sizes(state: BasicState) -> tuple[int, ...]:
    """How a fighter's hand is going into their deck is private, so it counts as it was."""
    sizes = list(map(len, state.hands))
    for stack in state.stacks:
        sizes[stack.seat] = stack.kept
    return tuple(sizes)


def basic_view(state: BasicState, eyes: Eyes) -> BasicView:
    return BasicView(
        eyes,
        state.phase,
        state.turns,
        state.dealer,
        state.turn,
        state.direction,
        () if eyes is None else tuple(state.hands[eyes]),
        hand_sizes(state),
        tuple(state.field),
        tuple(state.passed),
        len(state.pile),
        tuple(state.discards),
        tuple(state.out),
        tuple(state.resigned),
        state.master_asked,
        _stack_views(state) if state.stacks else (),
        _own_stack(state, eyes) if state.stacks else (),
        fight_view(state.fight, eyes) if state.fight else None,
    )


def _stack_views(state: BasicState) -> tuple[StackView, ...]:
    return tuple(
        StackView(one.seat, _dealt(state, one), one.kept, one.ready) for one in state.stacks
    )


def _own_stack(state: BasicState, eyes: Eyes) -> tuple[Card | None, ...]:
    return tuple(
        card if placed else None
        for stack in state.stacks
        if stack.seat == eyes
        for card, placed in zip(stack.cards, stack.placed, strict=True)
    )


def _dealt(state: BasicState, stack: Stack) -> int:
    return len(stack.cards) + len(state.hands[stack.seat]) - stack.kept
