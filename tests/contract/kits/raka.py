from collections import Counter

from tests.games.raka.decks import LEAN, TOPSY_TURVY

SETUPS = [
    {"rules": {"turn_limit": 15}},
    {"players": 4, "rules": {"rocks": 2, "turn_limit": 8, "supports": 1}},
    {"players": 3, "decks": TOPSY_TURVY, "rules": {"decks": "own", "turn_limit": 6}},
    {"players": 3, "decks": LEAN, "rules": {"turn_limit": 4}},
]


def cards(state):
    hidden = state.hands + state.back_rows + state.piles
    return Counter(card for zone in hidden + [s.face_up() for s in state.sides] for card in zone)


def scramble(referee, state, eyes, rng):
    """Swap unseen cards at random, wherever the rules could have put them."""
    catalogue = referee.controller.catalogue
    for pile in state.piles:
        places = [(pile, at, None) for at in range(len(pile))]
        for seat in range(len(state.sides)):
            if seat != eyes and state.pile_of(seat) is pile:
                zones = (state.hands[seat], state.back_rows[seat])
                places += [(zone, at, seat) for zone in zones for at in range(len(zone))]
        for one, at, seat in places:
            other, there, owner = rng.choice(places)
            one[at], other[there] = other[there], one[at]
            if not all(is_possible(catalogue, state, who) for who in {seat, owner} - {None}):
                one[at], other[there] = other[there], one[at]


def is_possible(catalogue, state, seat):
    side, hand, row = state.sides[seat], state.hands[seat], state.back_rows[seat]
    has_warrior = side.warrior or catalogue.impermanence.intersection(hand)
    return has_warrior and catalogue.settable.issuperset(row) and set(side.known) <= {*hand, *row}
