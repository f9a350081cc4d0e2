"""Where a game was decided."""

from collections.abc import Sequence

from cardgames_tui.engine.seats import Seat


def turning_point(
    chart: Sequence[Sequence[int]], winners: Sequence[Seat], fewest_leads: bool
) -> int | None:
    """The point at which the winner took the lead for good, if they ever did."""
    if len(winners) != 1:
        return None
    winner, sign = winners[0], -1 if fewest_leads else 1

    def leads(scores: Sequence[int]) -> bool:
        others = (score for seat, score in enumerate(scores) if seat != winner)
        return all(sign * scores[winner] > sign * score for score in others)

    behind = [at for at, scores in enumerate(chart) if not leads(scores)]
    return behind[-1] + 1 if behind and behind[-1] + 1 < len(chart) else None
