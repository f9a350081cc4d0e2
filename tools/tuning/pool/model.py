"""A logistic model of a deck's strength: a term for each card, and for what goes with it."""

import numpy as np

from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS
from tools.tuning.pool.games import CARDS, LIMITS, SIZE, scaled

EARLINESS = np.clip((24 - np.arange(SIZE)) / 18, 0, 1)
"""How much a card counts, by its place in the deal. Most of a game's luck is which cards came."""
MEMORY = 0.97
"""What each lesson leaves of the earlier ones, so that the fit is best where the search now is."""
LESSON = 20_000
TYPICAL = LIMITS / LIMITS.sum() * EARLINESS.sum()


def _serves(other, ability):
    """Whether an ability is likely to do more in a deck that holds the other card."""
    if ability.tribe:
        return ability.tribe in [card.tribe for card in (other, *other.tokens())]
    words = {ability.trigger, ability.per, ability.only_if, ability.find, ability.target}
    if words & {"your_equipment", "equipped", "equipment"} and ability.target != "equipment":
        return other.kind == "equipment"
    if words & {"chain_card", "chained"}:
        return any(one.target == ability.target for one in other.abilities)
    if words & {"on_your_effect", "hiding"} or ability.find == "effect":
        return other.kind == "effect"
    if words & {"on_friend_death", "your_unit", "your_units", "your_other_units"}:
        return bool(other.tokens())
    return ability.per == "discarded_unit" and other.kind in UNIT_KINDS


def _traits(card):
    verbs, is_unit = {one.verb for one in card.abilities}, card.kind in UNIT_KINDS
    harms = [one.target for one in card.abilities if one.verb in ("damage", "destroy", "stun")]
    return [
        is_unit,
        card.kind == "equipment",
        is_unit * (card.attack - 3) / 1.5,
        is_unit * (card.kariqo - 3.5) / 1.5,
        "summon" in verbs,
        bool(verbs & {"draw", "search", "recall"}),
        bool(verbs & {"heal", "shield"}),
        any(target in ("opponent", "opponents", "attacked_player") for target in harms),
        any("enemy" in target or target == "opponent_units" for target in harms),
        card.kind == "effect" and bool(verbs & {"modify_attack", "counter", "redirect", "reveal"}),
    ]


SERVED_BY = np.array(
    [[any(_serves(other, one) for one in card.abilities) for other in CARDS] for card in CARDS],
    np.float32,
)
SOCIABLE = np.flatnonzero(SERVED_BY.any(axis=1))
TRAITS = np.array([_traits(card) for card in CARDS], np.float32)
_PAIRS = np.triu_indices(TRAITS.shape[1])
_TERMS = [
    (len(CARDS), 0.3),  # each card
    (len(CARDS), 0.03),  # with its own copies
    (len(SOCIABLE), 0.04),  # with the company that it wants
    (TRAITS.size, 0.008),  # with each trait of the deck
    (len(_PAIRS[0]), 0.015),  # each pair of traits
]
"""How many weights there are of each sort, and their prior standard deviation in log odds."""
_COUNTS = [count for count, _ in _TERMS]
_PRIOR = np.diag(np.repeat([spread**-2 for _, spread in _TERMS], _COUNTS))


def _features(places):
    seen = np.tile(-TYPICAL.astype(np.float32), (len(places), 1))
    for at, weight in enumerate(EARLINESS):
        seen[np.arange(len(places)), places[:, at]] += weight
    mix = seen @ TRAITS
    return np.hstack(
        [
            seen,
            seen**2,
            seen[:, SOCIABLE] * (seen @ SERVED_BY[SOCIABLE].T),
            (mix[:, :, None] * seen[:, None]).reshape(len(seen), -1),
            mix[:, _PAIRS[0]] * mix[:, _PAIRS[1]],
        ]
    )


class Model:
    """Over all its deals, a deck's strength in log odds is `single` and `pairs` summed over it."""

    def __init__(self, rows=()):
        self._weights, self._precision = np.zeros(len(_PRIOR)), _PRIOR
        self._average_over_deals()
        self.learn(rows)

    def strength(self, decks):
        decks = scaled(decks)
        return decks @ self.single + (decks @ self.pairs * decks).sum(axis=-1)

    def slopes(self, decks):
        """What one more copy of each card would add."""
        return self.single + 2 * decks @ self.pairs

    def learn(self, rows):
        """One Newton step for each lesson, with all earlier ones as its prior."""
        for start in range(0, len(rows), LESSON):
            lesson = rows[start : start + LESSON]
            gaps = _features(lesson[:, :SIZE]) - _features(lesson[:, SIZE:-1])
            chances = 1 / (1 + np.exp(-gaps @ self._weights.astype(np.float32)))
            slope = (lesson[:, -1] / 2 - chances).astype(np.float32) @ gaps
            slope -= (1 - MEMORY) * _PRIOR @ self._weights
            gaps *= np.sqrt(chances * (1 - chances))[:, None]
            self._precision = MEMORY * self._precision + (1 - MEMORY) * _PRIOR + gaps.T @ gaps
            self._weights += np.linalg.solve(self._precision, slope)
            self._average_over_deals()

    def _average_over_deals(self):
        cards, copies, company, traits, mix = np.split(self._weights, np.cumsum(_COUNTS)[:-1])
        pairs = np.diag(copies) + TRAITS @ traits.reshape(-1, len(CARDS))
        pairs += TRAITS[:, _PAIRS[0]] * mix @ TRAITS[:, _PAIRS[1]].T
        pairs[SOCIABLE] += company[:, None] * SERVED_BY[SOCIABLE]
        pairs = (pairs + pairs.T) / 2
        mean, scatter = EARLINESS.mean(), EARLINESS.var(ddof=1)
        self.single = mean * (cards - 2 * pairs @ TYPICAL) + scatter * pairs.diagonal()
        self.pairs = (mean**2 - scatter / SIZE) * pairs
