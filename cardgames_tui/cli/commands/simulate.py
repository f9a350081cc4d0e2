import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

import click

from cardgames_tui.cli import options
from cardgames_tui.cli.summary import summary
from cardgames_tui.games import GameInfo
from cardgames_tui.simulation.simulate import Interrupted, simulate

REDRAW_SECONDS = 0.1


@click.command("simulate", epilog=options.GAME_LIST)
@options.game
@click.option("--players", default="bot,bot", show_default=True, help="As in bot:hard,bot:easy")
@click.option("--games", default=100, show_default=True, help="How many games to play.")
@options.seed
@options.decks
@options.rules
@click.option("--swap-seats", is_flag=True, help="Move the players on a seat after each game.")
@click.option("--matrix", is_flag=True, help="Play every --deck against every other.")
@click.option("--cards", "all_cards", is_flag=True, help="List every card, not just the extremes.")
@click.option("--jobs", default=1, help="Processes to use; the games are the same for any number.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@click.option("--log", metavar="FILE", help="Write every event to FILE, one JSON object a line.")
def command(
    info: GameInfo,
    players: str,
    games: int,
    seed: int | None,
    decks: tuple[str, ...],
    rules: dict[str, str],
    swap_seats: bool,
    matrix: bool,
    all_cards: bool,
    jobs: int,
    as_json: bool,
    log: str | None,
) -> None:
    """Play bots against each other, with no screen. Ctrl-C prints the games so far."""
    try:
        with _progress_bar(games) as progress:
            report = simulate(
                info.id,
                players.split(","),
                games,
                seed=seed,
                decks=decks,
                rules=rules,
                swap_seats=swap_seats,
                jobs=jobs,
                log=log,
                matrix=matrix,
                progress=progress,
            )
    except Interrupted as stop:
        report = stop.report
    click.echo(json.dumps(report.as_dict()) if as_json else summary(info, report, all_cards))
    if report.interrupted:
        raise click.Abort


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Only on a terminal, and only from the first result, so that a refusal stands alone."""
    bar = click.progressbar(
        length=games,
        show_pos=True,
        show_percent=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        width=30,
    )
    with ExitStack() as stack:
        drawn = float("-inf")

        def show(done: int) -> None:
            nonlocal drawn
            if done == 1:
                stack.enter_context(bar)
            if done == games or monotonic() >= drawn + REDRAW_SECONDS:
                bar.update(done - bar.pos)
                drawn = monotonic()

        yield show
