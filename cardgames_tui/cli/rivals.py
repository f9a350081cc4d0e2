import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch
from cardgames_tui.cli.output import say
from cardgames_tui.cli.plain import read_line, run_plain
from cardgames_tui.games import find_game
from cardgames_tui.ui.plain import streams
from cardgames_tui.ui.plain.rivals import climb


@click.command("rivals", epilog=options.GAME_LIST)
@click.argument("game", required=False)
@options.plain
def command(game: str | None, plain: bool) -> None:
    """Climb a game's ladder of five rivals."""
    info = None if game is None else find_game(game)
    if plain:
        run_plain(
            lambda library: climb(library, info, streams.line_writer(library, say), read_line)
        )
    else:
        launch(first_page=lambda app: app.open_rivals(info.id if info else None))
