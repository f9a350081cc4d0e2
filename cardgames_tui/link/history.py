"""What a library tells of past games."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgames_tui.games import GAMES


@dataclass(frozen=True, slots=True)
class PastGame:
    id: int
    game: str
    played: float
    """When the last move was made, in seconds since the epoch."""
    summary: str
    result: str
    finished: bool

    @property
    def title(self) -> str:
        return GAMES[self.game].title if self.game in GAMES else self.game

    @property
    def when(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.played))


@dataclass(frozen=True, slots=True)
class Score:
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    def __add__(self, other: "Score") -> "Score":
        return Score(self.won + other.won, self.lost + other.lost, self.drawn + other.drawn)

    def __str__(self) -> str:
        return f"{self.won} won, {self.lost} lost" + f", {self.drawn} drawn" * bool(self.drawn)


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    score: Score
    against: Sequence[tuple[str, Score]]
    """Head to head, the most met first. Finishing ahead of somebody is a win against them."""


def record_lines(standings: Sequence[Standing]) -> Iterator[str]:
    if not standings:
        yield "No finished games yet."
    for standing in standings:
        yield f"{standing.name}: {standing.score}"
        yield from (f"  against {name}: {score}" for name, score in standing.against)
