"""Judges one decision from its player's view, against the alternatives in the same worlds."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from math import ceil, sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import asdict

from cardgames_tui.analysis.retrace import Position
from cardgames_tui.bots.search import play_out, winning_chance
from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat

MISTAKE, BLUNDER = 0.05, 0.15
"""The chance of winning that each gives away."""
NOISE = 2.5
"""A gap counts only if it is this many standard errors wide."""
MOST_ALTERNATIVES, NEAREST = 6, 3
BATCHES_IN_A_SEARCH = 8
"""A batch is this share of the worlds that the game's `Lookahead` allows."""
FEWEST_BATCHES, MOST_BATCHES = 3, 16
"""For a gap that the screening suspects."""


class Verdict(NamedTuple):
    """The move played against its best alternative, in worlds that did not help to pick that."""

    other: int
    """The alternative's place among the legal moves."""
    chance: float
    """With the move played."""
    gain: float
    """What the alternative adds to that. It is negative if the move played is better."""
    error: float
    stake: float
    worlds: int
    ahead: int
    """In how many of them the alternative did better."""
    behind: int
    own_score: float
    """What the alternative adds to the player's score at the horizon."""
    rival_score: float
    asset: str = ""
    """The one that most surely speaks for the better move, if any does."""
    own_asset: float = 0
    rival_asset: float = 0

    @property
    def is_clear(self) -> bool:
        return abs(self.gain) >= max(MISTAKE, NOISE * self.error)

    @property
    def is_mistake(self) -> bool:
        return self.is_clear and self.gain > 0


class Result(NamedTuple):
    chance: float
    state: Any
    """At the horizon."""


class Trials:
    """Each move's results, world by world. The moves in one world also share their luck."""

    def __init__(self, plan: Lookahead, rules: GameController, view: Any, rng: Random) -> None:
        self._plan, self._rules, self._view, self._rng = plan, rules, view, rng
        self.results: dict[Move, list[Result]] = {}

    def run(self, moves: Iterable[Move], worlds: int) -> None:
        plan, rules, seat = self._plan, self._rules, self._view.me
        self.results = {move: self.results.get(move, []) for move in moves}
        for _ in range(worlds):
            world, luck = rules.sample(self._view, self._rng), self._rng.getrandbits(32)
            for move, results in self.results.items():
                state = world.copy()
                play_out(plan, rules, state, seat, move, luck)
                results.append(Result(winning_chance(plan, rules, state, seat), state))

    def chance(self, move: Move) -> float:
        return fmean([result.chance for result in self.results[move]])

    def gains(self, move: Move, over: Move) -> list[float]:
        pairs = zip(self.results[move], self.results[over], strict=True)
        return [one.chance - other.chance for one, other in pairs]


def judge(plan: Lookahead, rules: GameController, position: Position, rng: Random) -> Verdict:
    """A cheap screening picks the alternative. More worlds go only where a gap seems likely."""
    played, batch = position.played, ceil(plan.most_worlds / BATCHES_IN_A_SEARCH)
    others = alternatives(plan, rules, position)
    screening = Trials(plan, rules, position.view, rng)
    screening.run([played, *others], batch)
    worst = min(map(screening.chance, screening.results)) - screening.chance(played)
    for kept in (3, 2, 2):
        others = sorted(others, key=screening.chance, reverse=True)[:kept]
        hopeful = [move for move in others if _may_reach(screening.gains(move, played), MISTAKE)]
        if len(hopeful) < 2:
            others = hopeful or others
            break
        screening.run([played, *hopeful], batch)
        others = hopeful
    other = max(others, key=screening.chance)

    # Whatever wins a screening was probably lucky in it, so the gap is measured afresh.
    suspected = abs(fmean(screening.gains(other, played))) >= MISTAKE
    duel = Trials(plan, rules, position.view, rng)
    for batches in range(1, MOST_BATCHES + 1):
        duel.run([played, other], batch)
        gain, error = _mean_and_error(gains := duel.gains(other, played))
        slight = abs(gain) + 1.5 * error < MISTAKE
        settled = slight or gain + error < 0 or gain - NOISE * error > MISTAKE
        if (slight and not suspected) or (settled and batches >= FEWEST_BATCHES):
            break
    seat, pairs = position.view.me, zip(duel.results[other], duel.results[played], strict=True)
    ends = [(one.state, two.state) for one, two in pairs]
    scores = _changes(lambda state, one: {"score": rules.scores(state)[one]}, rules, ends, seat)
    going_on = [pair for pair in ends if not any(map(rules.outcome, pair))]
    assets = _changes(partial(plan.assets, rules), rules, going_on, seat)
    asset = _most_telling(assets, 1 if gain > 0 else -1)
    return Verdict(
        other=position.legal.index(other),
        chance=duel.chance(played),
        gain=gain,
        error=error,
        stake=max(0, gain) - min(0, gain, worst),
        worlds=len(gains),
        ahead=sum(one > 0 for one in gains),
        behind=sum(one < 0 for one in gains),
        own_score=fmean(scores["score"].own),
        rival_score=fmean(scores["score"].rivals),
        asset=asset,
        own_asset=fmean(assets[asset].own) if asset else 0,
        rival_asset=fmean(assets[asset].rivals) if asset else 0,
    )


class _Change(NamedTuple):
    """World by world, what the alternative adds for the player, and for all the others together."""

    own: list[float]
    rivals: list[float]


def _changes(
    count: Callable[[Any, Seat], Mapping[str, float]],
    rules: GameController,
    ends: list[tuple[Any, Any]],
    seat: Seat,
) -> dict[str, _Change]:
    changes: dict[str, _Change] = {}
    for one, other in ends:
        counts = [(count(one, at), count(other, at)) for at in range(len(rules.scores(one)))]
        for name in counts[seat][0]:
            added = [after[name] - otherwise[name] for after, otherwise in counts]
            change = changes.setdefault(name, _Change([], []))
            change.own.append(added[seat])
            change.rivals.append(sum(added) - added[seat])
    return changes


def _most_telling(assets: dict[str, _Change], sign: int) -> str:
    def sureness(name: str) -> float:
        lead, error = _mean_and_error(
            [own - rivals for own, rivals in zip(*assets[name], strict=True)]
        )
        return sign * lead / (error + 0.1)

    return max((name for name in assets if sureness(name) > 1), key=sureness, default="")


def alternatives(plan: Lookahead, rules: GameController, position: Position) -> list[Move]:
    """Those most like the move played, and the search's own candidates.

    A play that is still open afterwards has not been missed yet, so it is left out. Stopping,
    which names no card, is always an alternative.
    """
    played, view = position.played, position.view
    others = [move for move in position.legal if move != played]
    others = [m for m in others if m not in position.still_open or not asdict(m)] or others
    alike = [move for move in others if _likeness(move, played)]
    alike.sort(key=lambda move: _likeness(move, played), reverse=True)
    candidates = [
        *plan.candidates(rules, view, position.legal),
        *plan.candidates(rules, view, others),
    ]
    ordered = dict.fromkeys([*alike[:NEAREST], *candidates, *alike])
    return ([move for move in ordered if move in others] or others)[:MOST_ALTERNATIVES]


def _likeness(move: Move, played: Move) -> int:
    """The first field, which names the card or the unit, counts most."""
    same = [getattr(move, name, None) == value for name, value in asdict(played).items()]
    return 2 * sum(same[:1]) + sum(same) + (move.type == played.type)


def _may_reach(gains: list[float], gap: float) -> bool:
    gain, error = _mean_and_error(gains)
    return gain + error >= gap


def _mean_and_error(gains: list[float]) -> tuple[float, float]:
    mean = fmean(gains)
    variance = sum([(gain - mean) ** 2 for gain in gains]) / max(1, len(gains) - 1)
    return mean, sqrt(variance / len(gains))
