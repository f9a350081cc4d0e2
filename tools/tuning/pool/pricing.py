"""Points from the model: each card's worth, then raised where a search still finds a bargain."""

import json
import re

import numpy as np

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.pool import POINTS_PER_CARD
from tools.tuning.pool.brewing import BUDGET, improved, random_deck
from tools.tuning.pool.games import PLACES
from tools.tuning.pool.model import features, slopes

ODDS_PER_POINT = 0.025
PRICE_STEP = 0.12


def worths(weights, shipped, rng):
    """In points, averaged over the shipped decks and as many random ones."""
    decks = [*shipped, *(random_deck(rng) for _ in shipped)]
    worth = np.mean([slopes(weights, deck) for deck in decks], axis=0) / ODDS_PER_POINT
    return worth + POINTS_PER_CARD - np.mean(shipped @ worth) / shipped[0].sum()


def on_budget(points, shipped):
    """The nearest points, of at least 1, at which every shipped deck costs just the budget."""
    spread = np.linalg.pinv(shipped.astype(float))
    for _ in range(20):
        points = np.maximum(1, points + spread @ (BUDGET - shipped @ points))
    return points


def whole(points, shipped):
    """Rounded, and then lowered where that has put a shipped deck over the budget."""
    rounded = np.round(points).astype(int)
    while (over := shipped @ rounded > BUDGET).any():
        held = (shipped[over.argmax()] > 0) & (rounded > 1)
        rounded[np.argmax(np.where(held, rounded - points, -np.inf))] -= 1
    return rounded


def priced(weights, covariance, shipped, rng, rounds=150):
    """Each round, rivals are improved under the present points, and those that beat the shipped
    decks make their cards dearer. They use draws of the weights, so doubt raises a price too.
    """
    points = on_budget(worths(weights, shipped, rng), shipped)
    rivals, history = [*shipped, *(random_deck(rng) for _ in range(12))], []
    root = np.linalg.cholesky(covariance)
    for turn in range(rounds):
        drawn, at = weights + root @ rng.normal(size=len(weights)) / 2, turn % len(rivals)
        rivals[at] = improved(rivals[at], drawn, points, rng)
        lead = features(rivals[at]) @ weights - np.mean(features(shipped) @ weights)
        points = on_budget(points + PRICE_STEP * np.clip(lead, 0, 2) * rivals[at], shipped)
        history.append(points)
    return whole(np.mean(history[-len(rivals) :], axis=0), shipped)


def write(points):
    def line(match):
        return f"{match[1]}{points[PLACES[json.loads(match[2])]]}"

    for path in (shipped_decks() / "kari-ta" / "cards").glob("*.json"):
        text = path.read_text(encoding="utf-8")
        text = re.sub(r'("name": (".+?"), "kind": "\w+", "points": )\d+', line, text)
        path.write_text(text, encoding="utf-8")
