"""The work of a review, in pieces that can each run in another process."""

import json
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from cardgames_tui.analysis.chances import calibrated
from cardgames_tui.analysis.explain import explain
from cardgames_tui.analysis.judge import Verdict, judge
from cardgames_tui.analysis.race import review_race
from cardgames_tui.analysis.retrace import Position, record_of, require_reviewable, retrace
from cardgames_tui.engine.errors import UNREADABLE, CardGamesError
from cardgames_tui.engine.randomness import generator
from cardgames_tui.games import find_game
from cardgames_tui.link.review import Review
from cardgames_tui.table.referee import Referee

VERSION = 1
"""Raise it whenever a verdict would change, or the order of a game's legal moves."""
DECISIONS_A_PIECE, KEPT_A_PIECE = 5, 100
OTHER_RULES = "This game's decisions no longer lead to its result, so it has no review."

Verdicts = Mapping[int, Verdict]
"""By the number of the decision."""


@dataclass(frozen=True, slots=True)
class Part(Review):
    verdicts: Verdicts = field(default_factory=dict)
    """For the store."""


class Study:
    def __init__(self, recording: Mapping[str, Any]) -> None:
        require_reviewable(recording)
        self._info, self._length = find_game(recording["game"]), len(recording["decisions"])
        self._text = json.dumps({**recording, "steps": []})

    @property
    def version(self) -> int:
        """Stored verdicts of any other are worked out again. New rules and weights change it."""
        game = self._info.load()
        weights = calibrated(game.lookahead).weights
        return zlib.crc32(f"{VERSION} {game.revisions.edition} {weights} {self._text}".encode())

    def pieces(self, kept: Verdicts) -> list[Callable[[], Review]]:
        """The first gives the chart, or a race's whole review. The others give the moves."""
        size = KEPT_A_PIECE if kept else DECISIONS_A_PIECE
        starts = () if self._info.race else range(0, self._length, size)
        judging = [partial(_judged, self._text, range(at, at + size), kept) for at in starts]
        return [partial(_opening, self._text), *judging]


@contextmanager
def retracing() -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise CardGamesError(OTHER_RULES) from error


@lru_cache(maxsize=2)
def _retraced(recording: str) -> tuple[Review, list[Position], Referee]:
    with retracing():
        record = record_of(json.loads(recording))
        if record.referee.info.race:
            return review_race(record), [], record.referee
        return *retrace(record), record.referee


def _opening(recording: str) -> Review:
    return _retraced(recording)[0]


def _judged(recording: str, numbers: range, kept: Verdicts) -> Part:
    opening, positions, referee = _retraced(recording)
    game, rules = referee.game, referee.controller
    plan, moves, verdicts = calibrated(game.lookahead), [], {}
    for position in (one for one in positions if one.number in numbers):
        verdict = kept.get(position.number)
        if verdict is None or not 0 <= verdict.other < len(position.legal):
            # Not from the game's seed, which its player did not know.
            verdict = judge(plan, rules, position, generator(0, "review", position.number))
        verdicts[position.number] = verdict
        moves.append(explain(game, rules, opening.names, position, verdict))
    return Part(moves=tuple(moves), verdicts=verdicts)
