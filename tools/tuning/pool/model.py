"""A logistic model of a deck's strength: a term for each card, for its company, and for the mix."""

import numpy as np

from cardgames_tui.games.kari_ta.rules.vocabulary import UNIT_KINDS
from tools.tuning.pool.games import CARDS, LIMITS, SIZE

EARLINESS = np.clip((24 - np.arange(SIZE)) / 18, 0, 1)
"""How much a card counts, by its place in the deal. Most of a game's luck is which cards came."""
CARD_SPREAD, COMPANY_SPREAD, MIX_SPREAD = 0.3, 0.04, 0.015
"""The priors' standard deviations, in log odds."""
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
SPREADS = np.repeat(
    [CARD_SPREAD, COMPANY_SPREAD, MIX_SPREAD], [len(CARDS), len(SOCIABLE), len(_PAIRS[0])]
)


def _features(seen):
    unusual = (seen - TYPICAL).astype(np.float32)
    company, mix = unusual @ SERVED_BY[SOCIABLE].T, unusual @ TRAITS
    parts = [seen, seen[:, SOCIABLE] * company, mix[:, _PAIRS[0]] * mix[:, _PAIRS[1]]]
    return np.hstack(parts, dtype=np.float32)


def features(decks):
    """Times the weights, these give each deck's strength in log odds."""
    return _features(np.atleast_2d(decks) * EARLINESS.mean())


def slopes(weights, deck):
    """What one more copy of each card would add to a deck's strength."""
    step = np.eye(len(CARDS)) / 2
    return (features(deck + step) - features(deck - step)) @ weights


def _dealt(places):
    seen = np.zeros((len(places), len(CARDS)), np.float32)
    for at, weight in enumerate(EARLINESS):
        seen[np.arange(len(places)), places[:, at]] += weight
    return _features(seen)


def fit(rows):
    """The weights, and their covariance."""
    gaps, results = _dealt(rows[:, :SIZE]) - _dealt(rows[:, SIZE:-1]), rows[:, -1] / 2
    weights = np.zeros(len(SPREADS))
    for _ in range(4):
        chances = 1 / (1 + np.exp(-gaps @ weights.astype(np.float32)))
        scaled = gaps * np.sqrt(chances * (1 - chances))[:, None]
        covariance = np.linalg.inv(scaled.T @ scaled + np.diag(SPREADS**-2))
        slope = (results - chances).astype(np.float32) @ gaps - weights / SPREADS**2
        weights += covariance @ slope
    return weights, covariance
