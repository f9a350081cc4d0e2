import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch
from cardgames_tui.games import GameInfo
from cardgames_tui.link.link import Link
from cardgames_tui.link.profile import Profile, Teaches


@click.command("learn", epilog=options.GAME_LIST)
@options.game
@options.speed
def command(info: GameInfo, speed: str | None) -> None:
    """Play a short guided game, with a coach."""

    def open_game(profile: Profile) -> Link:
        assert isinstance(profile, Teaches)
        return profile.lesson(info.id)

    launch(open_game, speed)
