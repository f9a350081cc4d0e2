import asyncio
import json
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgames_tui.analysis.retrace import require_reviewable
from cardgames_tui.analysis.summary import summary
from cardgames_tui.cli.commands.export import latest
from cardgames_tui.cli.commands.replay import stored_number
from cardgames_tui.cli.launch import launch
from cardgames_tui.cli.output import say
from cardgames_tui.cli.plain import run_plain
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.library.replay_file import read_game
from cardgames_tui.link.review import Review, ReviewedMove
from cardgames_tui.ui.plain.review import read_review, whole_review
from cardgames_tui.ui.plain.streams import ReadLine, Say

if TYPE_CHECKING:
    from cardgames_tui.ui.app import CardGamesApp

SEARCHED = 200
"""So many of the latest games are looked through for a finished one."""


@click.command("review")
@click.argument("source", metavar="[ID|FILE]", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print it as one JSON object.")
@click.option("--plain", is_flag=True, help="As lines of text, for a screen reader.")
def command(source: str | None, as_json: bool, plain: bool) -> None:
    """Find the decisions that mattered in a finished game: by default, the latest."""
    with closing(LocalLibrary()) as library:
        match = _find(library, source)
        recording = library.recording(match)
        require_reviewable(recording)
        if as_json:
            review = asyncio.run(_worked_out(library, match))
            say(json.dumps({"game": recording["game"], **_as_json(review)}, indent=2))
            return

    def number_in(library: LocalLibrary) -> int:
        return match or library.borrow(recording)

    def page(app: "CardGamesApp") -> None:
        assert isinstance(app.library, LocalLibrary)
        app.open_menu()
        app.show_review(number_in(app.library))

    async def read_out(library: LocalLibrary, read_line: ReadLine, say: Say) -> None:
        await read_review(library, number_in(library), say, read_line if plain else None)

    if plain or not _is_terminal(sys.stdout):
        run_plain(read_out)
    else:
        launch(page)


def _find(library: LocalLibrary, source: str | None) -> int:
    if source is None:
        finished = (game.id for game in library.latest(None, 0, SEARCHED) if game.finished)
        return next(finished, None) or latest(library)
    number = stored_number(source)
    return library.borrow(read_game(Path(source))[0]) if number is None else number


def _is_terminal(stream: Any) -> bool:
    return bool(stream and stream.isatty())


async def _worked_out(library: LocalLibrary, match: int) -> Review:
    if not _is_terminal(sys.stderr):
        return await whole_review(library, match)
    with click.progressbar(length=100, label="Reviewing", file=sys.stderr) as bar:
        return await whole_review(
            library, match, lambda done: bar.update(int(100 * done) - bar.pos)
        )


def _as_json(review: Review) -> dict[str, Any]:
    return {
        "unit": review.unit,
        "winners": review.winners,
        "players": [_player(review, seat) for seat in range(len(review.names))],
        "chances": [[round(chance, 3) for chance in point] for point in review.chances],
        "moves": [_move(move) for move in review.moves],
    }


def _player(review: Review, seat: int) -> dict[str, Any]:
    found = summary(review, seat)
    player = {"name": review.names[seat], "accuracy": round(found.accuracy, 1)}
    if review.is_race:
        slips = {"fumbles": found.count("fumble"), "missed": found.count("missed")}
        return player | slips | {"reaction_ms": found.usual_reaction}
    return player | {
        "mistakes": len(found.faults),
        "best_move": found.best_move and found.best_move.number,
        "best_card": found.card and found.card[0],
        "skill": round(found.skill, 3),
        "luck": round(found.luck, 3),
    }


def _move(move: ReviewedMove) -> dict[str, Any]:
    other = move.moment.other if move.moment and move.mark != "best" else None
    return {
        "number": move.number,
        "seat": move.seat,
        "at": move.point,
        "move": move.label,
        "mark": move.mark or None,
        "loss": round(move.loss, 3),
        "better": other and other.label,
        "why": [*([other.words] if other else ()), *move.moment.facts] if move.moment else [],
        "ms": move.millis,
    }
