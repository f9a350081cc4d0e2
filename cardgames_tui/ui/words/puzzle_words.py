"""What the screens, plain mode and the command say of puzzles."""

from collections.abc import Sequence

from cardgames_tui.games import GAMES
from cardgames_tui.puzzles.catalogue import SOLVER, Puzzle, puzzles_of
from cardgames_tui.puzzles.progress import STATUSES, Progress, score, solved

NO_LUCK = "Rival, its hidden cards and every roll do their worst: find the sure way."


def name(puzzle: Puzzle) -> str:
    return f"{GAMES[puzzle.game].title} puzzle {puzzle.number}: {puzzle.title}"


def status(progress: Progress, puzzle: Puzzle) -> str:
    return STATUSES[score(progress, puzzle)]


def tally(progress: Progress, game: str) -> str:
    puzzles = puzzles_of(game)
    return f"{solved(progress, puzzles)} of {len(puzzles)} solved"


def summary(progress: Progress, puzzle: Puzzle) -> str:
    return f"{puzzle.title} ({puzzle.grade}, {status(progress, puzzle)}). {puzzle.task}"


def explanation(puzzle: Puzzle, solver: str) -> list[tuple[str, Sequence[str]]]:
    """Headings, each with its paragraphs."""
    return [
        ("The idea", [puzzle.idea]),
        ("The solution, against one of Rival's replies", _numbered(puzzle.solution, solver)),
        ("The obvious way, and how it fails", _numbered(puzzle.trap, solver)),
    ]


def _numbered(steps: Sequence[str], solver: str) -> list[str]:
    return [
        f"{number}. {step.replace(SOLVER, solver)}" for number, step in enumerate(steps, start=1)
    ]
