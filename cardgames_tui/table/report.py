"""The totals of a simulation. Its size does not grow with the number of games."""

from collections import Counter
from dataclasses import asdict, dataclass
from math import ceil
from typing import Any

from cardgames_tui.table.bot_game import GameResult


@dataclass(frozen=True, slots=True)
class Length:
    median: float
    p95: int
    unit: str


@dataclass(frozen=True, slots=True)
class Report:
    game: str
    players: list[str]
    seed: int
    games: int
    wins: list[int]
    """In the order of `players`."""
    wins_by_seat: list[int]
    draws: int
    unfinished: int
    length: Length
    slowest_move_ms: float

    def as_dict(self) -> dict[str, Any]:
        """What `cardgames simulate --json` prints."""
        return asdict(self)


class Tally:
    def __init__(self, seats: int) -> None:
        self._wins = [0] * seats
        self._wins_by_seat = [0] * seats
        self._draws = 0
        self._unfinished = 0
        self._lengths: Counter[int] = Counter()
        self._slowest_move = 0.0

    def add(self, result: GameResult) -> None:
        self._lengths[result.length] += 1
        self._slowest_move = max(self._slowest_move, result.slowest_move)
        self._unfinished += result.winners is None
        self._draws += result.winners == ()
        for seat in result.winners or ():
            self._wins_by_seat[seat] += 1
            self._wins[result.seating[seat]] += 1

    def report(self, game: str, players: list[str], seed: int, unit: str) -> Report:
        games = self._lengths.total()
        median = (self._ranked((games + 1) // 2) + self._ranked(games // 2 + 1)) / 2
        return Report(
            game=game,
            players=players,
            seed=seed,
            games=games,
            wins=self._wins,
            wins_by_seat=self._wins_by_seat,
            draws=self._draws,
            unfinished=self._unfinished,
            length=Length(median, self._ranked(ceil(games * 0.95)), unit),
            slowest_move_ms=round(self._slowest_move * 1000, 2),
        )

    def _ranked(self, rank: int) -> int:
        """The length of the game with this rank, the shortest being 1."""
        for length, count in sorted(self._lengths.items()):
            rank -= count
            if rank <= 0:
                return length
        return 0
