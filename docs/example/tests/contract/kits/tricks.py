from collections import Counter

SETUPS = [{}]


def cards(state):
    return Counter([*state.hands[0], *state.hands[1], *state.pile, *state.table, *state.gone])


def scramble(referee, state, eyes, rng):
    for seat in {0, 1} - {eyes}:
        unseen, size = state.hands[seat] + state.pile, len(state.hands[seat])
        rng.shuffle(unseen)
        state.hands[seat], state.pile = sorted(unseen[:size]), unseen[size:]
