import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch_game
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import listed
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.assist import Assist
from cardgames_tui.link.library import BotGone
from cardgames_tui.link.link import Link


@click.command("resume")
@click.argument("match", metavar="[ID]", type=int, required=False)
@click.option("--bot", metavar="NAME", help="Takes the seat of a bot whose file has gone.")
@options.speed
@options.assist
@options.plain
def command(
    match: int | None, bot: str | None, speed: str | None, assist: Assist | None, plain: bool
) -> None:
    """Go on with a saved game: the latest, or the one with this number."""

    def open_game(library: LocalLibrary) -> Link:
        try:
            return library.resume(match, assist, stand_in=bot and bot.lower().removeprefix("bot:"))
        except BotGone as gone:
            way_on = f"`cardgames resume {gone.match} --bot NAME` gives its seat to"
            raise CardGamesError(f"{gone} {way_on} {listed(gone.others, 'or')}.") from None

    launch_game(open_game, speed, plain=plain)
