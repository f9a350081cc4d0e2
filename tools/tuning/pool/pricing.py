"""Points from the model: each card's worth, then raised where a search still finds a bargain."""

import json
import re

import numpy as np

from cardgames_tui.decks.folders import shipped_decks
from cardgames_tui.decks.pool import POINTS_PER_CARD
from tools.tuning.pool.brewing import BUDGET, rivals
from tools.tuning.pool.games import PLACES, scaled

ODDS_PER_POINT = 0.025
TOLERATED_LEAD = 0.3
LOYALTY = 0.1
"""How much a card's own worth counts against the rivals that call for another price."""
MOST_RIVALS = 9000


class Prices:
    """At which each of the `anchors` costs just the budget, and no rival does much better."""

    def __init__(self, model, anchors, points, rng):
        self._model, self._anchors, self._rng = model, anchors, rng
        self.points, self._rivals = points.astype(float), anchors
        self._settled = np.zeros(len(points), bool)

    def worths(self):
        """In points, in the average anchor."""
        worth = self._model.slopes(self._anchors.mean(axis=0)) / ODDS_PER_POINT
        return worth + POINTS_PER_CARD - np.mean(self._anchors @ worth) / self._anchors[0].sum()

    def contest(self):
        """Finds and returns rivals at today's prices, and prices against all found so far."""
        costs = scaled(self._rivals) @ self.points
        merits = self._model.strength(self._rivals) - ODDS_PER_POINT * costs
        bargains = self._rng.choice(self._rivals[np.argsort(-merits)[:100]], len(self._anchors))
        found = rivals([*self._anchors, *bargains], self._model, self.points, self._rng)
        self._rivals = np.vstack([self._rivals, found])[-MOST_RIVALS:]
        self._reprice()
        return found

    def _reprice(self):
        """Near the worths, but a rival should be as far over the budget as its lead is worth."""
        strength, anchors, free = self._model.strength, self._anchors, ~self._settled
        others = scaled(self._rivals)
        leads = strength(others) - strength(anchors).mean()
        dues = BUDGET + (leads - TOLERATED_LEAD) / ODDS_PER_POINT
        for _ in range(20):
            cheap = others @ self.points < dues
            rows = np.vstack([LOYALTY * np.eye(len(free)), others[cheap] / 10, 3 * anchors])
            wanted = [LOYALTY * self.worths(), dues[cheap] / 10, [3 * BUDGET] * len(anchors)]
            gaps, rows = np.concatenate(wanted) - rows @ self.points, rows[:, free]
            self.points[free] += np.linalg.solve(rows.T @ rows, rows.T @ gaps) / 4
            self.points = np.maximum(1, self.points)

    def whole(self):
        """Rounds a few cards at a time, so that the others can make up for it."""
        while (free := np.flatnonzero(~self._settled)).size:
            self.contest()
            errors = abs(self.points - self.points.round())
            nearest = free[errors[free].argsort()[: 1 + len(free) // 5]]
            self.points[nearest], self._settled[nearest] = self.points[nearest].round(), True
        points = self.points.astype(int)
        while (over := self._anchors @ points > BUDGET).any():
            held = (self._anchors[over.argmax()] > 0) & (points > 1)
            points[np.argmax(np.where(held, points - self.worths(), -np.inf))] -= 1
        return points


def write(points):
    def line(match):
        return f"{match[1]}{points[PLACES[json.loads(match[2])]]}"

    for path in (shipped_decks() / "kari-ta" / "cards").glob("*.json"):
        text = path.read_text(encoding="utf-8")
        text = re.sub(r'("name": (".+?"), "kind": "\w+", "points": )\d+', line, text)
        path.write_text(text, encoding="utf-8")
