"""Monte Carlo search over worlds sampled from a view. It knows no game."""

from collections.abc import Sequence
from math import ceil, exp, sqrt
from random import Random
from typing import Any

from cardgames_tui.engine.controller import GameController
from cardgames_tui.engine.lookahead import Lookahead
from cardgames_tui.engine.moves import Move
from cardgames_tui.engine.seats import Seat
from cardgames_tui.engine.steps import Steps
from cardgames_tui.engine.value import Value

FEWEST_WORLDS = 6
CLEARLY_WORSE = 1.5
"""A move is dropped once it trails the best by this many standard errors."""
DOUBT = 0.5
"""The likeliest move is given up only for one that leads it by this many."""
LONGEST_PLAYOUT = 200


class Search(Value):
    """Plays each candidate out in the same worlds with the same luck, so only the move differs.

    Its budget counts moves played in thought, so a seed gives the same choice on any machine.
    """

    lookahead: Lookahead
    effort: float = 1
    """The share of the budget and of the worlds that it uses."""

    def __call__(
        self, rules: GameController, view: Any, moves: Sequence[Move], rng: Random
    ) -> Move:
        plan = self.lookahead
        candidates = plan.candidates(rules, view, moves) if len(moves) > 1 else moves
        results: dict[Move, list[float]] = {move: [] for move in candidates}
        spent = 0
        for worlds in range(1, ceil(self.effort * plan.most_worlds) + 1):
            if len(results) == 1 or spent >= self.effort * plan.budget:
                break
            world, luck = rules.sample(view, rng), rng.getrandbits(32)
            seats = len(rules.scores(world))
            for move, chances in results.items():
                state = world.copy()
                spent += seats * play_out(plan, rules, state, view.seat, move, luck)
                chances.append(winning_chance(plan, rules, state, view.seat))
            if worlds >= FEWEST_WORLDS:
                results = _contenders(results)
        likeliest = next(iter(results))
        return max(results, key=lambda move: _lead(results[move], results[likeliest], DOUBT))


def play_out(
    plan: Lookahead, rules: GameController, state: Any, seat: Seat, move: Move, luck: int
) -> int:
    """Make the move, and follow the policy to the horizon. Returns how many moves it took."""
    steps = Steps(lambda: Random(luck))
    horizon, policy = rules.length(state) + plan.horizon, plan.policy
    for played in range(1, LONGEST_PLAYOUT):
        rules.apply(state, seat, move, steps)
        to_act = rules.to_act(state)
        if not to_act or rules.length(state) >= horizon:
            return played
        seat = to_act[0]
        moves = rules.legal(state, seat)
        if len(moves) == 1:
            move = moves[0]
        else:
            move = policy(rules, state, seat, moves) if policy else steps.rng.choice(moves)
    return LONGEST_PLAYOUT


def winning_chance(plan: Lookahead, rules: GameController, state: Any, seat: Seat) -> float:
    """A draw is shared among those who tie for first place."""
    if outcome := rules.outcome(state):
        return (outcome.placings[seat] == 1) / outcome.placings.count(1)
    merits = {}
    for one in range(len(rules.scores(state))):
        if (features := plan.features(rules, state, one)) is not None:
            merits[one] = sum([plan.weights.get(name, 0) * n for name, n in features.items()])
    if seat not in merits:
        return 0
    best = max(merits.values())
    return exp(merits[seat] - best) / sum([exp(merit - best) for merit in merits.values()])


def _contenders(results: dict[Move, list[float]]) -> dict[Move, list[float]]:
    """Without those that are clearly worse, and those that only repeat an earlier one's results."""
    best, kept = max(results.values(), key=sum), dict[Move, list[float]]()
    for move, chances in results.items():
        if _lead(best, chances, CLEARLY_WORSE) <= 0 and chances not in kept.values():
            kept[move] = chances
    return kept


def _lead(ours: list[float], theirs: list[float], errors: float) -> float:
    """The mean gain, world by world, less some standard errors. One world shows nothing."""
    gains = [one - other for one, other in zip(ours, theirs, strict=True)]
    if len(gains) < 2:
        return 0
    mean = sum(gains) / len(gains)
    variance = sum([(gain - mean) ** 2 for gain in gains]) / (len(gains) - 1)
    return mean - errors * sqrt(variance / len(gains))
