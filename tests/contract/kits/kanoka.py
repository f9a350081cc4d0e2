from collections import Counter

SETUPS = [
    {},
    {"rules": {"blind": True}},
    {"decks": "collector", "rules": {"life": 99, "hand": 11, "duel_limit": 40}},
    {"decks": "great-disks", "rules": {"hand": 1, "blind": True}},
]


def cards(state):
    picks = [pick for pick in state.picks if pick]
    return Counter(state.hands[0] + state.hands[1] + picks + state.pile + state.discards)


def scramble(referee, state, eyes, rng):
    rng.shuffle(state.pile)
    for seat in {0, 1} - {eyes}:
        places = [(state.hands[seat], at) for at in range(len(state.hands[seat]))]
        if referee.setup.rules.blind and state.picks[seat]:
            places.append((state.picks, seat))
        for zone, at in places:
            if zone[at] not in state.known[seat] and state.pile:
                other = rng.randrange(len(state.pile))
                zone[at], state.pile[other] = state.pile[other], zone[at]
        rng.shuffle(state.hands[seat])
