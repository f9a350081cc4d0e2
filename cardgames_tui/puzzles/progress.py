"""How far an account has got with each puzzle."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.link.library import Library
from cardgames_tui.puzzles.catalogue import Puzzle, daily, find_puzzle, puzzles_of

TOPIC = "puzzles"
TRIED, SOLVED, FIRST_TRY = 1, 2, 3
"""A miss or a hint makes a puzzle TRIED, so that it can no longer be solved at the first try."""
STATUSES = ("new", "tried", "solved", "first try")

Progress = Mapping[str, int]


def score(progress: Progress, puzzle: Puzzle) -> int:
    return min(max(progress.get(puzzle.id, 0), 0), FIRST_TRY)


def solved(progress: Progress, puzzles: Sequence[Puzzle]) -> int:
    return sum(score(progress, puzzle) >= SOLVED for puzzle in puzzles)


def record(library: Library, puzzle: Puzzle, is_solved: bool) -> None:
    reached = SOLVED if score(library.progress(TOPIC), puzzle) else FIRST_TRY
    # A guest with no room left for progress may still play.
    with suppress(CardGamesError):
        library.advance(TOPIC, puzzle.id, reached if is_solved else TRIED)


def next_puzzle(progress: Progress, game: str, after: int = 0) -> Puzzle:
    """The first unsolved one after that number, going round; or with none, simply the next."""
    puzzles = puzzles_of(game)
    ring = puzzles[after:] + puzzles[:after]
    others = ring[:-1] if after else ring
    return next((one for one in others if score(progress, one) < SOLVED), ring[0])


def chosen(progress: Progress, game: str | None = None, number: str | None = None) -> Puzzle:
    """That one; with no number, the game's next; and with no game, the day's."""
    if game is None:
        return daily()
    return next_puzzle(progress, game) if number is None else find_puzzle(game, number)
