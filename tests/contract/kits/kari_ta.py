from collections import Counter

from cardgames_tui.engine.value import replace

SETUPS = [
    {"rules": {"kariqo": 15}},
    {"decks": ["chatari", "takri"], "rules": {"kariqo": 20, "round_limit": 8}},
    {"players": 3, "decks": "matari", "rules": {"kariqo": 8}},
    {"players": 4, "rules": {"kariqo": 8}},
]


def cards(state):
    found = Counter()
    for seat, side in enumerate(state.sides):
        names = side.deck + side.hand + side.discards + side.buried
        names += [link.card for chain in side.chains for link in chain.links]
        for unit in side.units:
            names += [unit.card, *(gear.card for gear in unit.equipment)]
        found.update((seat, name) for name in names if not name.endswith(" token"))
    return found


def scramble(referee, state, eyes, rng):
    catalogue = referee.controller.catalogue
    for seat, side in enumerate(state.sides):
        if seat != eyes:
            unknown = list((Counter(side.hand) - Counter(side.known)).elements())
            pool = unknown + side.deck
            _swap_hidden_effects(catalogue, side, pool, rng)
            rng.shuffle(pool)
            side.hand, side.deck = side.known + pool[: len(unknown)], pool[len(unknown) :]
            rng.shuffle(side.hand)
        rng.shuffle(side.deck)
        rng.shuffle(side.buried)


def _swap_hidden_effects(catalogue, side, pool, rng):
    for at, chain in enumerate(side.chains):
        if chain.status != "hidden" or not pool:
            continue
        first, *rest = chain.links
        fitting = [
            card
            for card in pool
            if catalogue.card(chain.seat, card).kind == "effect"
            and catalogue.aims(chain.seat, [card, *(link.card for link in rest)])
        ]
        if fitting:
            card = rng.choice(fitting)
            pool[pool.index(card)] = first.card
            side.chains[at] = replace(chain, links=(replace(first, card=card), *rest))
