"""A world that fits a view."""

from collections.abc import Sequence
from random import Random

from cardgames_tui.engine.piles import shuffled_unseen
from cardgames_tui.games.kata.rules.cards import CARDS, Card
from cardgames_tui.games.kata.rules.state import BasicState, Fighter, FightState, Stack
from cardgames_tui.games.kata.rules.view import BasicView, FightView


def sample_fight(view: FightView, cards: Sequence[Card], rng: Random) -> FightState:
    face_up = [card for one in view.fighters for card in one.slots if card]
    tops = [zone.top for zone in view.zones if zone.top]
    unseen = shuffled_unseen(cards, tops + face_up, rng)
    fighters = [
        Fighter(
            seat=one.seat,
            deck=[unseen.pop() for _ in range(one.deck)],
            dealt=one.dealt,
            slots=list(one.slots),
            chosen_slot=one.flip_slot,
            waiting=one.waiting,
            stunned_until=one.stunned_until,
        )
        for one in view.fighters
    ]
    zones, played = list(view.zones), unseen + tops
    return FightState(
        fighters, zones, played, view.timed, view.now, view.flip_at, view.last_play, view.verdict
    )


def sample_basic(view: BasicView, cards: Sequence[Card], rng: Random) -> BasicState:
    seen = [*view.hand, *view.discards, *(laid.card for laid in view.field)]
    seen += [card for card in view.own_stack if card]
    unseen = shuffled_unseen(cards, seen, rng)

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
        fight=sample_fight(view.fight, cards, rng) if view.fight else None,
    )
