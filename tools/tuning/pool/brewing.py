"""Decks to try: random ones, and the best that a model can find within the budget."""

import numpy as np

from cardgames_tui.decks.pool import POINTS_PER_CARD
from tools.tuning.pool.games import LIMITS, SIZE, counts
from tools.tuning.pool.model import SERVED_BY, SOCIABLE, features, slopes

BUDGET = POINTS_PER_CARD * SIZE
_OVER_BUDGET = 0.1
"""What each point too many costs a deck during the search, in log odds."""


def filled(deck, rng, liking=1.0):
    """With random cards added, up to the full size."""
    spare = np.repeat(np.arange(len(LIMITS)), LIMITS - deck)
    odds = (liking * np.ones(len(LIMITS)))[spare]
    return deck + counts(rng.choice(spare, SIZE - deck.sum(), False, odds / odds.sum()))


def varied(deck, changes, rng):
    cards = np.repeat(np.arange(len(deck)), deck)
    return filled(counts(rng.choice(cards, SIZE - changes, False)), rng)


def random_deck(rng):
    """Built round a few cards that want company, as a player's would be."""
    liking = rng.exponential(size=len(LIMITS))
    for card in rng.choice(SOCIABLE, rng.integers(3)):
        company = SERVED_BY[card]
        liking *= 1 + 50 * company / company.sum() + 4 * (company == SERVED_BY).all(axis=1)
    return filled(np.zeros_like(LIMITS), rng, liking)


def improved(deck, weights, points, rng):
    """Swaps one or two cards at a time for as long as the model likes the result better."""

    def merit(decks):
        return features(decks) @ weights - _OVER_BUDGET * np.maximum(0, decks @ points - BUDGET)

    one = np.eye(len(deck), dtype=int)
    while True:
        slope = slopes(weights, deck)
        rate = np.polyfit(points, slope, 1)[0]
        bargains = np.argsort(rate * points - slope)
        added = [at for at in bargains if deck[at] < LIMITS[at]][:25]
        cut = np.flatnonzero(deck)
        swaps = (one[added][:, None] - one[cut]).reshape(-1, len(deck))
        doubles = swaps[rng.integers(len(swaps), size=(2, 600))].sum(axis=0)
        tries = deck + np.vstack([0 * deck, swaps, doubles])
        tries = tries[((tries >= 0) & (tries <= LIMITS)).all(axis=1)]
        merits = merit(tries)
        if merits.max() < merits[0] + 1e-4:
            return deck
        deck = tries[merits.argmax()]
