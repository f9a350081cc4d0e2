import json
from collections.abc import Iterator, Sequence
from contextlib import closing
from operator import methodcaller

import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch, launch_plain
from cardgames_tui.cli.output import aligned, say
from cardgames_tui.engine.text import listed
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.puzzles.catalogue import GAME_IDS, Puzzle, daily, puzzles_of
from cardgames_tui.puzzles.progress import SOLVED, TOPIC, Progress, chosen, score
from cardgames_tui.ui.words import puzzle_words as words


@click.command("puzzle", epilog=f"GAME is {listed(GAME_IDS, 'or')}.")
@click.argument("game", required=False)
@click.argument("number", required=False)
@click.option("--list", "as_list", is_flag=True, help="List them, with your progress.")
@click.option("--json", "as_json", is_flag=True, help="The list as JSON.")
@options.speed
@options.plain
def command(
    game: str | None,
    number: str | None,
    as_list: bool,
    as_json: bool,
    speed: str | None,
    plain: bool,
) -> None:
    """Solve a puzzle: a game's next, or with no GAME the day's."""
    with closing(LocalLibrary()) as library:
        progress = library.progress(TOPIC)
    puzzle = chosen(progress, game, number)
    games = GAME_IDS if game is None else [game]
    puzzles = [puzzle] if number else [one for name in games for one in puzzles_of(name)]
    if as_json:
        say(json.dumps([_described(progress, one) for one in puzzles], indent=2))
    elif as_list:
        say("\n".join(_table(progress, puzzles)))
    elif plain:
        from cardgames_tui.ui.plain.puzzles import PlainPuzzles

        launch_plain(lambda library, *lines: PlainPuzzles(library, puzzle, *lines).play())
    else:
        launch(methodcaller("open_puzzle", puzzle), speed)


def _described(progress: Progress, puzzle: Puzzle) -> dict[str, object]:
    """Nothing that gives the solution away."""
    facts = ("id", "game", "number", "title", "grade", "goal", "task")
    return {fact: getattr(puzzle, fact) for fact in facts} | {
        "status": words.status(progress, puzzle),
        "solved": score(progress, puzzle) >= SOLVED,
        "daily": puzzle is daily(),
    }


def _table(progress: Progress, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    rows = [("Puzzle", "Title", "Grade", "Goal", "Status")]
    rows += [
        (f"{one.game} {one.number}", one.title, one.grade, one.task, words.status(progress, one))
        for one in puzzles
    ]
    yield from aligned(rows)
    yield f"The puzzle of the day is {daily().game} {daily().number}."
