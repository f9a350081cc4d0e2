"""A round robin's table, and places from anything that ranks entrants."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from cardgames_tui.competition.pairing import Pairing

WIN, DRAW = 2, 1
TIE_BREAKS = ("head to head", "strength of wins", "game difference")
Merit = tuple[int, ...]
"""The greater is the better."""


@dataclass(frozen=True, slots=True)
class Record:
    """One entrant's finished pairings. A bye is not one."""

    entrant: int
    pairings: Sequence[Pairing]

    @property
    def won(self) -> int:
        return sum(one.winner == self.entrant for one in self.pairings)

    @property
    def drawn(self) -> int:
        return sum(one.is_drawn for one in self.pairings)

    @property
    def lost(self) -> int:
        return len(self.pairings) - self.won - self.drawn

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn

    @property
    def game_difference(self) -> int:
        return sum(2 * one.wins_of(self.entrant) - sum(one.wins) for one in self.pairings)

    def points_from(self, other: int) -> int:
        met = [one for one in self.pairings if other in one.sides and other != self.entrant]
        return Record(self.entrant, met).points


def records(count: int, pairings: Iterable[Pairing]) -> list[Record]:
    ended = [one for one in pairings if one.end not in ("", "bye")]
    return [Record(at, [one for one in ended if at in one.sides]) for at in range(count)]


def merits(table: Sequence[Record], withdrawn: Collection[int]) -> dict[int, Merit]:
    """Having stayed, points, and then each of TIE_BREAKS. The second is Sonneborn-Berger's."""
    points = {one.entrant: one.points for one in table}
    found: dict[int, Merit] = {}
    for record in table:
        taken = {other: record.points_from(other) for other in points}
        own = points[record.entrant]
        head_to_head = sum(taken[other] for other in points if points[other] == own)
        strength = sum(taken[other] * points[other] for other in points)
        stayed = record.entrant not in withdrawn
        found[record.entrant] = (stayed, own, head_to_head, strength, record.game_difference)
    return found


def places(ranked: Mapping[int, Merit]) -> dict[int, int]:
    """Each entrant's place from 1, the best first. Those who are level share one."""
    found = {one: 1 + sum(other > own for other in ranked.values()) for one, own in ranked.items()}
    return dict(sorted(found.items(), key=lambda item: item[1]))
