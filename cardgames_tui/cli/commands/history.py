from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

import click

from cardgames_tui.cli import options
from cardgames_tui.cli.output import aligned, say, terminal_width
from cardgames_tui.engine.text import counted
from cardgames_tui.games import find_game
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.history import PastGame, record_lines
from cardgames_tui.link.library import Library
from cardgames_tui.ui.canvas.lines import first_to_fit, width_of
from cardgames_tui.ui.words.history_words import briefer_results, briefer_summaries
from cardgames_tui.ui.words.rating_words import rating_lines

if TYPE_CHECKING:
    from cardgames_tui.server.archive import Archive

MOST = 2**31
HEADINGS = ("ID", "When", "Game", "Players", "Result")
RESULT_WIDTH, LEAST_PLAYERS_WIDTH = 16, 12


@click.command("history", epilog=options.GAME_LIST)
@click.argument("game", required=False)
@click.option("--limit", type=click.IntRange(1, MOST), default=20, help="How many. Default: 20.")
@click.option("--records", is_flag=True, help="Records, head-to-head scores and ratings.")
@click.option("--delete", "doomed", type=int, multiple=True, metavar="ID", help="Delete a game.")
def command(game: str | None, limit: int, records: bool, doomed: tuple[int, ...]) -> None:
    """List saved and finished games, the latest first."""
    game = None if game is None else find_game(game).id
    if doomed and (game or records):
        raise click.UsageError("Give --delete alone, with the number of a game.")
    with closing(LocalLibrary()) as library:
        for match in dict.fromkeys(doomed):
            library.delete(match)
            say(f"Deleted game {match}.")
        if records:
            say("\n".join([*record_lines(library.standings(game)), *rating_lines(library, game)]))
        elif not doomed:
            say("\n".join(games_table(library, game, limit)))
        for notice in library.notices():
            click.echo(notice, err=True)


def games_table(library: "Library | Archive", game: str | None, limit: int) -> Iterator[str]:
    games = library.latest(game, 0, limit)
    if not games:
        yield "No games yet."
        return
    rows = [(str(one.id), one.when, one.game, one.summary, one.result) for one in games]
    lines, width = aligned([HEADINGS, *rows]), terminal_width()
    yield from _fitted(games, width) if width and max(map(width_of, lines)) > width else lines
    if (older := library.count(game) - len(games)) > 0:
        yield f"And {counted(older, 'older game')}; --limit shows more."


def _fitted(games: Sequence[PastGame], width: int) -> list[str]:
    """Every row is padded to the longest, so one game with long names would break them all."""
    rows = [[str(one.id), one.when, one.game, "", _brief_result(one)] for one in games]
    taken = max(map(width_of, aligned([HEADINGS, *rows]))) - len("Players")
    room = max(width - taken, LEAST_PLAYERS_WIDTH)
    for row, one in zip(rows, games, strict=True):
        row[3] = first_to_fit((one.summary, *briefer_summaries(one)), room)
    return aligned([HEADINGS, *rows])


def _brief_result(game: PastGame) -> str:
    return first_to_fit((game.result, *briefer_results(game)), RESULT_WIDTH)
