"""Basic as a seat sees it, and a game that fits what was seen."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.seats import Eyes
from cardgames_tui.games.kata import fight_view
from cardgames_tui.games.kata.cards import CARDS, Card
from cardgames_tui.games.kata.state import BasicState, Stack
from cardgames_tui.games.kata.view import BasicView, StackView


def hand_sizes(state: BasicState) -> tuple[int, ...]:
    """How a fighter's hand is going into their deck is private, so it counts as it was."""
    kept = {stack.seat: stack.kept for stack in state.stacks}
    return tuple(kept.get(seat, len(hand)) for seat, hand in enumerate(state.hands))


def view_of(state: BasicState, eyes: Eyes) -> BasicView:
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
        fight=fight_view.view_of(state.fight, eyes) if state.fight else None,
    )


def _dealt(state: BasicState, stack: Stack) -> int:
    return len(stack.cards) + len(state.hands[stack.seat]) - stack.kept


def sample(view: BasicView, cards: Sequence[Card], rng: Random) -> BasicState:
    seen = [*view.hand, *view.discards, *(laid.card for laid in view.field)]
    seen += [card for card in view.own_stack if card]
    unseen = list((Counter(cards) - Counter(seen)).elements())
    rng.shuffle(unseen)

    def take(count: int) -> list[Card]:
        return [unseen.pop() for _ in range(count)]

    sizes, stacks = list(view.hand_sizes), []
    for one in view.stacks:
        in_deck = one.dealt + (one.kept if one.ready else 0)
        known = view.own_stack if one.seat == view.seat else (None,) * in_deck
        deck = [card or unseen.pop() for card in known]
        stacks.append(Stack(one.seat, deck, [bool(card) for card in known], one.kept, one.ready))
        sizes[one.seat] = 0 if one.ready else one.kept
    hands = [
        list(view.hand) if seat == view.seat else sorted(take(size), key=CARDS.index)
        for seat, size in enumerate(sizes)
    ]
    return BasicState(
        hands=hands,
        pile=take(view.pile),
        discards=list(view.discards),
        field=list(view.field),
        passed=list(view.passed),
        out=list(view.out),
        resigned=list(view.resigned),
        stacks=stacks,
        phase=view.phase,
        turns=view.turns,
        dealer=view.dealer,
        turn=view.turn,
        direction=view.direction,
        master_asked=view.master_asked,
        fight=fight_view.sample(view.fight, cards, rng) if view.fight else None,
    )
