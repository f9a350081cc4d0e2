"""From a state to what some eyes see of it."""

from functools import lru_cache

from cardgames_tui.engine.seats import Eyes
from cardgames_tui.games.kata.rules.fight import flip_slot
from cardgames_tui.games.kata.rules.state import BasicState, Fighter, FightState, Stack
from cardgames_tui.games.kata.rules.view import BasicView, FighterView, FightView, StackView

_shared_view = lru_cache(maxsize=16)(FighterView)
"""A play changes only one of the two fighters, and finding a view is quicker than making it."""


def _fighter_view(one: Fighter) -> FighterView:
    deck, slots, flip = len(one.deck), tuple(one.slots), flip_slot(one)
    return _shared_view(one.seat, deck, slots, one.dealt, flip, one.waiting, one.stunned_until)


def fight_view(fight: FightState, eyes: Eyes) -> FightView:
    first, second = fight.fighters
    fighters, zones = (_fighter_view(first), _fighter_view(second)), tuple(fight.zones)
    return FightView(
        eyes, fighters, zones, fight.timed, fight.now, fight.flip_at, fight.last_play, fight.verdict
    )


def hand_sizes(state: BasicState) -> tuple[int, ...]:
    """How a fighter's hand is going into their deck is private, so it counts as it was."""
    kept = {stack.seat: stack.kept for stack in state.stacks}
    return tuple(kept.get(seat, len(hand)) for seat, hand in enumerate(state.hands))


def basic_view(state: BasicState, eyes: Eyes) -> BasicView:
    return BasicView(
        seat=eyes,
        phase=state.phase,
        turns=state.turns,
        dealer=state.dealer,
        turn=state.turn,
        direction=state.direction,
        hand=() if eyes is None else tuple(state.hands[eyes]),
        hand_sizes=hand_sizes(state),
        field=tuple(state.field),
        passed=tuple(state.passed),
        pile=len(state.pile),
        discards=tuple(state.discards),
        out=tuple(state.out),
        resigned=tuple(state.resigned),
        master_asked=state.master_asked,
        stacks=tuple(
            StackView(one.seat, _dealt(state, one), one.kept, one.ready) for one in state.stacks
        ),
        own_stack=tuple(
            card if placed else None
            for stack in state.stacks
            if stack.seat == eyes
            for card, placed in zip(stack.cards, stack.placed, strict=True)
        ),
        fight=fight_view(state.fight, eyes) if state.fight else None,
    )


def _dealt(state: BasicState, stack: Stack) -> int:
    return len(stack.cards) + len(state.hands[stack.seat]) - stack.kept
