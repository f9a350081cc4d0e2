import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_game
from cardgames_tui.link.assist import Assist


@click.command("resume")
@click.argument("match", metavar="[ID]", type=int, required=False)
@options.speed
@options.assist
@options.plain
def command(match: int | None, speed: str | None, assist: Assist | None, plain: bool) -> None:
    """Go on with a saved game: the latest, or the one with this number."""
    launch_game(lambda library: library.resume(match, assist), speed, plain=plain)
