import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_game


@click.command("resume")
@click.argument("match", metavar="[ID]", type=int, required=False)
@options.speed
@options.plain
def command(match: int | None, speed: str | None, plain: bool) -> None:
    """Go on with a saved game: the latest, or the one with this number."""
    launch_game(lambda library: library.resume(match), speed, plain=plain)
