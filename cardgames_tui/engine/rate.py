"""How often something happened, and how far that figure can be trusted."""

from dataclasses import dataclass
from math import sqrt

Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Rate:
    """A share from 0 to 1, with its 95% Wilson interval. With no games, there is no share."""

    share: float | None
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int, z: float = Z_95) -> "Rate":
        if not games:
            return cls(None, 0, 1)
        share, slack = wins / games, z**2 / games
        middle = (share + slack / 2) / (1 + slack)
        reach = z * sqrt((share * (1 - share) + slack / 4) / games) / (1 + slack)
        return cls(round(share, 4), round(max(0.0, middle - reach), 4), round(middle + reach, 4))
