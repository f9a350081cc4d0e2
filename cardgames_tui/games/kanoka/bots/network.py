"""A player's chance of winning from what they can see, by a small network fitted to self-play.

It knows discs only by their values against the deck's average, so it carries over to other decks.
"""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from operator import mul
from statistics import fmean, pstdev
from typing import NamedTuple

from cardgames_tui.games.kanoka.rules.cards import Disc
from cardgames_tui.games.kanoka.rules.controller import KanokaController
from cardgames_tui.games.kanoka.rules.view import KanokaView

NONE = -1.5
"""The value of a disc that is not there."""
MOST_LIFE, LOW_LIFE = 8.0, 3.0
"""In steps. The network has seen no more life than the first, so more is cut down to it."""
HANDS_BUILT = 24
"""In about so many duels, a player who saves good discs has a hand of them."""
FAR_OFF = 60
"""So many duels from the limit, it does not matter yet."""


class Worth(NamedTuple):
    """A disc's values, in steps from the deck's average."""

    offense: float
    defense: float
    best: float
    returning_offense: float
    returning_defense: float


class Scale:
    """A step is the standard deviation of the deck's values."""

    def __init__(self, rules: KanokaController) -> None:
        tables, discs = rules.tables, set(rules.discs)
        pairs = {d: (tables.value(d, "offense"), tables.value(d, "defense")) for d in discs}
        values = [value for disc in rules.discs for value in pairs[disc]]
        mean, self.step = fmean(values), pstdev(values) or 1.0
        self.worth: dict[Disc, Worth] = {}
        for disc, pair in pairs.items():
            offense, defense = ((value - mean) / self.step for value in pair)
            self.worth[disc] = Worth(
                offense,
                defense,
                max(offense, defense),
                offense if tables.kept_on_win(disc, "offense") else NONE,
                defense if tables.kept_on_win(disc, "defense") else NONE,
            )


scale_of = lru_cache(maxsize=4)(Scale)
_NO_DISC = Worth(*[NONE] * 5)


class Position:
    """A view, ready to be described as it would be after each of several moves."""

    def __init__(self, rules: KanokaController, view: KanokaView) -> None:
        self._scale = scale = scale_of(rules)
        me, self._view = view.me, view
        self._hand = {disc: self._worth(me, disc) for disc in view.hand}
        self._known = [self._worth(1 - me, disc) for disc in view.known[1 - me]]
        lives = [view.life[seat] / scale.step for seat in (me, 1 - me)]
        excess = max(0.0, max(lives) - MOST_LIFE)
        self._life, self._their_life = (max(min(one, LOW_LIFE), one - excess) for one in lives)
        self._nearness = max(0.0, 1 - (rules.rules.duel_limit - view.duel) / FAR_OFF) ** 2
        self._their_answer = self._last_answer()

    def attacking(self, disc: Disc) -> list[float]:
        """With that disc on the table, before the answer."""
        offense, _, _, returning, _ = self._hand[disc]
        wall = max([NONE, *(one.defense for one in self._known)])
        attack = [1, offense, returning, max(0.0, offense - wall), max(0.0, offense)]
        return [*attack, *self._described(disc, self._life, self._known)]

    def defended(self, spent: Disc | None, damage: int, attack: Disc | None) -> list[float]:
        """After a duel in which that attack did this damage, and before drawing."""
        known = self._known.copy()
        if attack is not None:
            worth = self._worth(1 - self._view.me, attack)
            if worth in known:
                known.remove(worth)
            if damage and worth.returning_offense > NONE:
                known.append(worth)
        life = self._life - damage / self._scale.step
        return [0, 0, 0, 0, 0, *self._described(spent, life, known)]

    def _described(self, spent: Disc | None, life: float, known: list[Worth]) -> list[float]:
        discs = list(self._view.hand)
        if spent is not None:
            discs.remove(spent)
        hand = [self._hand[disc] for disc in discs] or [_NO_DISC]
        offense, defense, best, returning, walls = (
            [*sorted(values, reverse=True), NONE, NONE] for values in zip(*hand, strict=True)
        )
        theirs = [max(values) for values in zip(_NO_DISC, _NO_DISC, *known, strict=True)]
        their_life, lead = self._their_life, life - self._their_life
        return [
            *offense[:3],
            *defense[:3],
            *best[:3],
            best[-3],
            sum(best[:-2]) / len(hand),
            returning[0],
            *walls[:2],
            spent is None,
            theirs[3],
            theirs[4],
            len(known) / 2,
            *self._their_answer,
            life / 4,
            their_life / 4,
            1 / (1 + max(life, 0)),
            1 / (1 + their_life),
            lead / (1 + max(life, 0) + their_life) * 2,
            min(self._view.duel / HANDS_BUILT, 1),
            self._nearness,
            self._nearness * max(-2.0, min(lead, 2.0)),
        ]

    def _worth(self, seat: int, disc: Disc) -> Worth:
        worth = self._scale.worth[disc]
        if self._view.is_worn(seat, disc):
            return worth._replace(returning_offense=NONE, returning_defense=NONE)
        return worth

    def _last_answer(self) -> tuple[float, float]:
        """Whether the opponent's last defense seems to have failed, and its value if so.

        A defense that fails is likely their best. Only the discards remember the duel before last.
        """
        view, worth = self._view, self._scale.worth
        if view.last is None:
            return 0, 0
        duel = view.last.result
        pair: Sequence[Disc] = (duel.attack, duel.defense)
        if duel.attacker != view.me:
            pair = view.discards[: -1 if duel.kept else -2][-2:]
        if len(pair) < 2 or worth[pair[0]].offense <= worth[pair[1]].defense:
            return 0, 0
        return 1, worth[pair[1]].defense


def log_odds(features: Sequence[float]) -> float:
    hidden, output = _weights()
    inputs = [*features, 1]
    inputs += [max(0.0, sum(map(mul, row, inputs))) for row in hidden]
    total: float = sum(map(mul, output, inputs))
    return total


@cache
def _weights() -> tuple[list[list[float]], list[float]]:
    data = json.loads((files(__package__) / "weights.json").read_text())
    return data["hidden"], data["output"]
