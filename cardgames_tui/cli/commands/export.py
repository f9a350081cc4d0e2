from contextlib import closing
from pathlib import Path

import click

from cardgames_tui.cli.output import say
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.library import Library


@click.command("export")
@click.argument("match", metavar="[ID]", type=int, required=False)
@click.argument("file", type=click.Path(path_type=Path, readable=False), required=False)
@click.option("--force", is_flag=True, help="Replace the file if it is there.")
def command(match: int | None, file: Path | None, force: bool) -> None:
    """Write a game, by default the latest, to a file that `replay` opens anywhere."""
    with closing(LocalLibrary()) as library:
        path = library.export(latest(library) if match is None else match, file, overwrite=force)
    say(printable(f"Wrote {path}"))


def latest(library: Library) -> int:
    for game in library.latest(None, 0, 1):
        return game.id
    raise CardGamesError("No game has been played yet.")
