from collections import Counter

from tests.contract.kits import showdown

SETUPS = [
    {},
    {"players": 3},
    {"players": 5, "decks": "street-fight"},
]


def cards(state):
    piles = [*state.hands, state.pile, state.discards, *(stack.cards for stack in state.stacks)]
    loose = Counter(card for pile in piles for card in pile)
    loose += Counter(laid.card for laid in state.field)
    return loose + showdown.cards(state.fight) if state.fight else loose


def scramble(referee, state, eyes, rng):
    if state.fight:
        showdown.scramble(referee, state.fight, eyes, rng)
    hands = [hand for seat, hand in enumerate(state.hands) if seat != eyes]
    stacks = [one.cards for one in state.stacks if one.seat != eyes or not any(one.placed)]
    showdown.shuffle_among([state.pile, *hands, *stacks], rng)
