from collections import Counter

SETUPS = [
    {},
    {"decks": "street-fight", "rules": {"handicap": 9, "two_hands": "refuse"}},
]


def cards(state):
    held = [card for fighter in state.fighters for card in fighter.deck + fighter.slots if card]
    return Counter(held + state.played)


def shuffle_among(piles, rng):
    """Deal the cards of some lists back into them, keeping their sizes."""
    pool = [card for pile in piles for card in pile]
    rng.shuffle(pool)
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]


def scramble(referee, state, eyes, rng):
    shuffle_among([fighter.deck for fighter in state.fighters], rng)
