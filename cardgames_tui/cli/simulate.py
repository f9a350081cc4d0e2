import json

import click

from cardgames_tui.cli import options
from cardgames_tui.engine.text import counted
from cardgames_tui.games import GameInfo
from cardgames_tui.table.report import Report
from cardgames_tui.table.simulation import simulate


@click.command("simulate", epilog=options.GAME_LIST)
@options.game
@click.option("--players", default="bot,bot", show_default=True, help="As in bot:normal,bot:random")
@click.option("--games", default=100, show_default=True, help="How many games to play.")
@options.seed
@options.decks
@options.rules
@click.option("--swap-seats", is_flag=True, help="Move the players on a seat after each game.")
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
    jobs: int,
    as_json: bool,
    log: str | None,
) -> None:
    """Play bots against each other, with no screen."""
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
    )
    click.echo(json.dumps(report.as_dict()) if as_json else _summary(info, report))


def _summary(info: GameInfo, report: Report) -> str:
    rows = [
        *((f"{bot} wins", wins) for bot, wins in zip(report.players, report.wins, strict=True)),
        *((f"seat {seat} wins", wins) for seat, wins in enumerate(report.wins_by_seat, start=1)),
        ("draws", report.draws),
        ("unfinished", report.unfinished),
    ]
    length = report.length
    return "\n".join(
        [
            f"{info.title}: {counted(report.games, 'game')}, seed {report.seed}",
            *(f"  {label:<18}{count:>8}{count / report.games:>9.1%}" for label, count in rows),
            f"Length: median {length.median:g} {length.unit}, 95th percentile {length.p95}.",
            f"Slowest move: {report.slowest_move_ms:g} ms.",
        ]
    )
