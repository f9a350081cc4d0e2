import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch
from cardgames_tui.games import GameInfo


@click.command("learn", epilog=options.GAME_LIST)
@options.game
@options.speed
def command(info: GameInfo, speed: str | None) -> None:
    """Play a short guided game, with a coach."""
    launch(lambda library: library.lesson(info.id), speed)
