import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_game
from cardgames_tui.engine.errors import SetupError
from cardgames_tui.games import GameInfo


@click.command("learn", epilog=options.GAME_LIST)
@options.game
@options.speed
@options.plain
def command(info: GameInfo, speed: str | None, plain: bool) -> None:
    """Play a short guided game, with a coach."""
    if plain and info.race:
        raise SetupError(f"{info.title} is a race, so it needs the full screen; drop --plain.")
    launch_game(lambda library: library.lesson(info.id), speed, plain=plain)
