"""A meeting of entrants over one game or several. A whole series is one pairing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardgames_tui.engine.value import replace
from cardgames_tui.link.competition import Competition

DECIDERS = 3
"""The most games that are added to part those who are level."""

Level = Literal["draw", "decide", "advance"]
"""What happens when the games end level: nothing, deciders, or deciders and then the draw."""


@dataclass(frozen=True, slots=True)
class Pairing:
    round: int
    table: int
    sides: tuple[int | None, ...]
    """None is nobody: a bye, or a winner who is not known yet."""
    wins: tuple[int, ...] = (0, 0)
    games: int = 0
    end: Literal["", "played", "bye", "walkover", "lot"] = ""
    winner: int | None = None
    gone: frozenset[int] = frozenset()
    """Those who forfeited it."""

    @property
    def entrants(self) -> list[int]:
        return [side for side in self.sides if side is not None]

    @property
    def is_drawn(self) -> bool:
        return self.end == "played" and self.winner is None

    def wins_of(self, entrant: int) -> int:
        return self.wins[self.sides.index(entrant)]


def so_far(competition: Competition, pairing: Pairing, level: Level) -> Pairing:
    """The pairing, with its results counted up to the one that ends it."""
    entrants, here = pairing.entrants, (pairing.round, pairing.table)
    if len(entrants) < 2:
        return replace(pairing, end="bye", winner=next(iter(entrants), None))
    results = [
        one
        for one in competition.results
        if (one.round, one.table) == here or (one.kind == "withdrew" and one.entrant in entrants)
    ]
    absent = frozenset(one.entrant for one in results if one.kind == "absent") & set(entrants)
    wins = Counter[int | None]()
    pairing = replace(pairing, wins=(0,) * len(entrants))
    for result in results:
        if result.kind in ("won", "drawn"):
            wins[result.entrant] += 1
            pairing = replace(
                pairing, wins=tuple(wins[one] for one in entrants), games=wins.total()
            )
        else:
            # When neither came, neither is first to forfeit.
            gone = (one for one in entrants if one == result.entrant or one in absent)
            pairing = replace(pairing, gone=pairing.gone.union(gone))
        if (pairing := _judged(pairing, competition.terms.best_of, level)).end:
            break
    return pairing


def _judged(pairing: Pairing, best_of: int, level: Level) -> Pairing:
    left: Sequence[int] = sorted(
        (one for one in pairing.entrants if one not in pairing.gone),
        key=lambda one: (-pairing.wins_of(one), one),
    )
    if len(left) < 2:
        return replace(pairing, end="walkover", winner=next(iter(left), None))
    if pairing.wins_of(left[0]) - pairing.wins_of(left[1]) > max(0, best_of - pairing.games):
        return replace(pairing, end="played", winner=left[0])
    if pairing.games < best_of + DECIDERS * (level != "draw"):
        return pairing
    if level == "advance":
        return replace(pairing, end="lot", winner=left[0])
    return replace(pairing, end="played")
