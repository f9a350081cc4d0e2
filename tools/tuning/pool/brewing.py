"""Decks to try: random ones, and the best that a model can find within the budget."""

import numpy as np

from cardgames_tui.decks.pool import POINTS_PER_CARD
from tools.tuning.pool.games import LIMITS, SIZE, counts
from tools.tuning.pool.model import SERVED_BY, SOCIABLE

BUDGET = POINTS_PER_CARD * SIZE
STARTS = 32
FAVOUR = 0.15
"""In log odds: enough to get every copy of a card into a deck, whatever the model thinks of it."""
FAMILY = 5
"""Decks that differ in fewer cards than this count as one idea."""
SIZES = (30, 30, 30, 30, 30, 33, 36, 45)
"""Mostly the smallest, which draws its best cards most often."""


def is_fair(decks, points):
    return decks @ points <= POINTS_PER_CARD * decks.sum(axis=-1)


def filled(deck, size, rng, liking=1.0):
    """With random cards added, up to the size."""
    spare = np.repeat(np.arange(len(LIMITS)), LIMITS - deck)
    odds = (liking * np.ones(len(LIMITS)))[spare]
    return deck + counts(rng.choice(spare, size - deck.sum(), False, odds / odds.sum()))


def varied(deck, changes, rng):
    cards = np.repeat(np.arange(len(deck)), deck)
    return filled(counts(rng.choice(cards, len(cards) - changes, False)), len(cards), rng)


def random_deck(rng, size=SIZE):
    """Built round a few cards that want company, as a player's would be."""
    liking = rng.exponential(size=len(LIMITS))
    for card in rng.choice(SOCIABLE, rng.integers(3)):
        company = SERVED_BY[card]
        liking *= 1 + 50 * company / company.sum() + 4 * (company == SERVED_BY).all(axis=1)
    return filled(np.zeros_like(LIMITS), size, rng, liking)


def improved(decks, model, points, rng, heat=0.03, steps=600, favours=0):
    """Anneals them all at once: each step cuts a card at random and draws a good one instead.

    A deck may stray over the budget, at a cost in log odds that rises until it cannot.
    """
    decks, each = np.array(decks, float), np.arange(len(decks))
    sizes = decks.sum(axis=1, keepdims=True)
    for noise, fine in np.geomspace((heat, 0.02), (0.001, 0.15), steps):
        cut = (decks.cumsum(axis=1) > rng.integers(sizes)).argmax(axis=1)
        decks[each, cut] -= 1
        over = np.maximum(0, (decks @ points)[:, None] + points - POINTS_PER_CARD * sizes)
        merits = model.slopes(decks * SIZE / sizes) + model.pairs.diagonal() * SIZE / sizes
        merits += favours - fine * over
        merits -= noise * np.log(rng.standard_exponential(decks.shape))
        decks[each, np.where(decks < LIMITS, merits, -np.inf).argmax(axis=1)] += 1
    return decks.astype(int)


def rivals(known, model, points, rng):
    """The model's best decks: some near each known one, some from anywhere, and some round a card.

    A model cannot value a plan that it has never seen played, so each card gets its turn.
    """
    starts = [*known, *(random_deck(rng, size) for size in rng.choice(SIZES, STARTS - len(known)))]
    near = improved(starts, model, points, rng, heat=0.008, steps=300)
    favours = FAVOUR * np.eye(len(LIMITS))[rng.choice(len(LIMITS), STARTS, False)]
    built_round = improved(starts, model, points, rng, favours=favours)
    return np.vstack([near, improved(starts, model, points, rng), built_round])


def unlike(decks, most):
    """The first of each family, so that one plan does not fill the field."""
    kept = []
    for deck in decks:
        if len(kept) < most and all(abs(deck - other).sum() >= 2 * FAMILY for other in kept):
            kept.append(deck)
    return kept


def neighbours(deck, points):
    """Every fair deck that has one card cut, and another in its place."""
    one = np.eye(len(deck), dtype=int)
    found = (deck - one[deck > 0, None] + one).reshape(-1, len(deck))
    return found[(found <= LIMITS).all(axis=1) & is_fair(found, points) & (found != deck).any(1)]
