import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch


@click.command("resume")
@click.argument("match", metavar="[ID]", type=int, required=False)
@options.speed
def command(match: int | None, speed: str | None) -> None:
    """Go on with a saved game: the latest, or the one with this number."""
    launch(lambda profile: profile.resume(match), speed)
