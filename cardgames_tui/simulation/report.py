"""The totals of a simulation. Its size does not grow with the number of games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from math import ceil
from typing import Any

from cardgames_tui.engine.rate import Rate as Rate
from cardgames_tui.simulation.bot_game import GameResult


@dataclass(frozen=True, slots=True)
class Length:
    median: float
    p95: int
    unit: str


@dataclass(frozen=True, slots=True)
class CardRecord:
    card: str
    plays: int
    games: int
    """Counted once for each player who played it in a decided game."""
    wins: int
    win_rate: Rate


@dataclass(frozen=True, slots=True)
class DeckMatrix:
    names: list[str]
    wins: list[list[int]]
    """How often the row's deck won with the column's at the table."""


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
    win_rates: list[Rate]
    """Of decided games, as are all the rates."""
    win_rates_by_seat: list[Rate]
    first_seat_advantage: float | None
    """The first seat's share, less an even one."""
    length_histogram: list[list[int]]
    """[length, games], from the shortest."""
    deck_matrix: DeckMatrix | None
    custom_decks: list[str]
    cards: list[CardRecord]
    interrupted: bool

    def as_dict(self) -> dict[str, Any]:
        """What `cardgames simulate --json` prints."""
        return asdict(self)


class Tally:
    def __init__(
        self,
        seats: int,
        decks: Sequence[str] = (),
        cards: Iterable[str] = (),
        custom: Sequence[str] = (),
    ) -> None:
        self._custom = list(custom)
        self._wins = [0] * seats
        self._wins_by_seat = [0] * seats
        self._draws = 0
        self._unfinished = 0
        self._lengths: Counter[int] = Counter()
        self._slowest_move = 0.0
        self._matrix = DeckMatrix(list(decks), [[0] * len(decks) for _ in decks])
        self._plays = Counter(dict.fromkeys(cards, 0))
        self._played_in: Counter[str] = Counter()
        self._won_with: Counter[str] = Counter()

    def add(self, result: GameResult) -> None:
        self._lengths[result.length] += 1
        self._slowest_move = max(self._slowest_move, result.slowest_move)
        self._unfinished += result.winners is None
        self._draws += result.winners == ()
        for seat in result.winners or ():
            self._wins_by_seat[seat] += 1
            self._wins[result.seating[seat]] += 1
            for other in set(result.decks):
                self._matrix.wins[result.decks[seat]][other] += other != result.decks[seat]
        for (seat, card), count in result.plays.items():
            self._plays[card] += count
            if result.winners:
                self._played_in[card] += 1
                self._won_with[card] += seat in result.winners

    def report(
        self, game: str, players: list[str], seed: int, unit: str, *, interrupted: bool = False
    ) -> Report:
        games = self._lengths.total()
        decided = games - self._draws - self._unfinished
        median = (self._ranked((games + 1) // 2) + self._ranked(games // 2 + 1)) / 2
        by_seat = [Rate.of(wins, decided) for wins in self._wins_by_seat]
        first = by_seat[0].share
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
            win_rates=[Rate.of(wins, decided) for wins in self._wins],
            win_rates_by_seat=by_seat,
            first_seat_advantage=None if first is None else round(first - 1 / len(by_seat), 4),
            length_histogram=[list(pair) for pair in sorted(self._lengths.items())],
            deck_matrix=self._matrix if len(self._matrix.names) > 1 else None,
            custom_decks=self._custom,
            cards=[self._record(card) for card in self._plays],
            interrupted=interrupted,
        )

    def _record(self, card: str) -> CardRecord:
        games, wins = self._played_in[card], self._won_with[card]
        return CardRecord(card, self._plays[card], games, wins, Rate.of(wins, games))

    def _ranked(self, rank: int) -> int:
        """The length of the game with this rank, the shortest being 1."""
        for length, count in sorted(self._lengths.items()):
            rank -= count
            if rank <= 0:
                return length
        return 0
