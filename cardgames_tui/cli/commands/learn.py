import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_game, refuse_races
from cardgames_tui.games import GameInfo


@click.command("learn", epilog=options.GAME_LIST)
@options.game
@options.speed
@options.plain
def command(info: GameInfo, speed: str | None, plain: bool) -> None:
    """Play a short guided game, with a coach."""
    if plain:
        refuse_races([info])
    launch_game(lambda library: library.lesson(info.id), speed, plain=plain)
