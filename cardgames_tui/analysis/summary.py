"""What a review's moves add up to for each player. It needs neither the rules nor a table."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median

from cardgames_tui.analysis.accuracy import accuracy
from cardgames_tui.engine.seats import Seat
from cardgames_tui.link.review import Review, ReviewedMove

FAULTS = ("blunder", "mistake", "missed", "fumble")
LEAST_CREDIT = 0.01


@dataclass(frozen=True, slots=True)
class Summary:
    accuracy: float
    """From 0 to 100. In a race, the share of the chances to play that were taken."""
    faults: list[ReviewedMove]
    """The costliest first."""
    best_move: ReviewedMove | None
    card: tuple[str, float] | None
    """The one that did most, and the chance that it brought."""
    skill: float
    """What everybody's decisions did to this player's chance."""
    luck: float
    """The rest of the way from an even share to the result."""
    reactions: list[int]

    @property
    def luck_share(self) -> float:
        """Of the result. Luck that pulled the other way has no part in it."""
        result = self.luck + self.skill
        return min(1, max(0, self.luck / result)) if abs(result) >= LEAST_CREDIT else 0

    @property
    def usual_reaction(self) -> float | None:
        return median(self.reactions) if self.reactions else None

    def count(self, mark: str) -> int:
        return sum(move.mark == mark for move in self.faults)


def summary(review: Review, seat: Seat) -> Summary:
    own = [move for move in review.moves if move.seat == seat]
    faults = [move for move in own if move.mark in FAULTS]
    faults.sort(key=lambda move: (move.loss, move.millis or 0), reverse=True)
    if review.is_race:
        reactions = [move.millis for move in own if not move.mark and move.millis is not None]
        taken = 100 * (1 - len(faults) / len(own)) if own else 100
        return Summary(taken, faults, None, None, 0, 0, reactions)
    lost, seats = sum(move.loss for move in own), len(review.names)
    given = sum(move.loss for move in review.moves if move.seat != seat)
    skill = given / (seats - 1) - lost
    best_moves = [move for move in own if move.mark == "best"]
    return Summary(
        accuracy=accuracy(own),
        faults=faults,
        best_move=max(best_moves, key=lambda move: move.edge, default=None),
        card=_card(review, seat, own),
        skill=skill,
        luck=review.shares[seat] - 1 / seats - skill,
        reactions=[],
    )


def _card(review: Review, seat: Seat, own: list[ReviewedMove]) -> tuple[str, float] | None:
    """The cards of one turn share its change in the chart, each by how much its choice gained."""
    by_point, credits = defaultdict(list), defaultdict[str, float](float)
    for move in own:
        if move.card:
            by_point[move.point].append((move.card, move.stake - move.loss + LEAST_CREDIT))
    chart = [chances[seat] for chances in (*review.chances[:-1], review.shares)]
    for point, plays in by_point.items():
        whole = sum(weight for _, weight in plays)
        for card, weight in plays:
            credits[card] += (chart[point] - chart[point - 1]) * weight / whole
    best = max(credits.items(), key=lambda credit: credit[1], default=None)
    return best if best and best[1] >= LEAST_CREDIT else None
