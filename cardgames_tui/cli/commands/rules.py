import click
from rich.console import Console

from cardgames_tui.cli import options
from cardgames_tui.cli.output import say
from cardgames_tui.games import GameInfo
from cardgames_tui.ui.rulebook import rulebook

WIDEST = 100


@click.command("rules", epilog=options.GAME_LIST)
@options.game
def command(info: GameInfo) -> None:
    """Print a game's rules, our rulings and its house rules."""
    console = Console()
    with console.capture() as capture:
        console.print(rulebook(info), width=min(console.width, WIDEST))
    lines = (line.rstrip() for line in capture.get().splitlines())
    say("\n".join([*lines, "", "On the command line, a house rule is --rule NAME=VALUE."]))
