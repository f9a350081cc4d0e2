"""A short run of bot games that tells a deck's maker how it does."""

from collections.abc import Sequence
from statistics import median

from cardgames_tui.engine.deck import Deck
from cardgames_tui.games import GameInfo
from cardgames_tui.link.plan import Plan, Player
from cardgames_tui.simulation.bot_game import GameResult, Series
from cardgames_tui.simulation.report import Rate
from cardgames_tui.table.setup import referee_for

GAMES_IN_A_TRIAL = 200


class Trial:
    """Counts for the first player. With seats swapped that is a deck or bot; otherwise a seat."""

    def __init__(
        self, info: GameInfo, decks: Sequence[Deck], levels: tuple[str, str], *, swap_seats: bool
    ) -> None:
        first = referee_for(Plan(info.id, (Player("One"), Player("Two"))), decks)
        self._series = Series(
            info, first.setup, levels, first.stream.seed, swap_seats, keep_log=False
        )
        self.unit = f"{info.load().length_unit}s"
        self.games = GAMES_IN_A_TRIAL
        self.wins = self.losses = 0
        self._lengths: list[int] = []

    @property
    def played(self) -> int:
        return len(self._lengths)

    def play_next(self) -> GameResult:
        """Changes nothing, so it may run in another thread."""
        return self._series.play(self.played + 1)

    def count(self, result: GameResult) -> None:
        self._lengths.append(result.length)
        for seat in result.winners or ():
            self.wins += result.seating[seat] == 0
            self.losses += result.seating[seat] != 0

    def median_length(self) -> float:
        return median(self._lengths)

    def interval(self) -> tuple[float, float]:
        """Of the share of decided games won."""
        rate = Rate.of(self.wins, self.wins + self.losses)
        return rate.low, rate.high
