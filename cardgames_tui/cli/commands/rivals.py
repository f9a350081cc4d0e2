import click

from cardgames_tui.cli import options
from cardgames_tui.cli.launch import launch, launch_plain
from cardgames_tui.games import find_game


@click.command("rivals", epilog=options.GAME_LIST)
@click.argument("game", required=False)
@options.plain
def command(game: str | None, plain: bool) -> None:
    """Climb a game's ladder of five rivals."""
    info = None if game is None else find_game(game)
    if plain:
        from cardgames_tui.ui.plain.rivals import climb

        launch_plain(lambda library, *lines: climb(library, info, *lines))
    else:
        launch(lambda app: app.open_rivals(info.id if info else None))
