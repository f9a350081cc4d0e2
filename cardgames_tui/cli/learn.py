import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch
from cardgames_tui.games import GameInfo
from cardgames_tui.link.library import Library, Teaches
from cardgames_tui.link.link import Link


@click.command("learn", epilog=options.GAME_LIST)
@options.game
@options.speed
def command(info: GameInfo, speed: str | None) -> None:
    """Play a short guided game, with a coach."""

    def open_game(library: Library) -> Link:
        assert isinstance(library, Teaches)
        return library.lesson(info.id)

    launch(open_game, speed)
