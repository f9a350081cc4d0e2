from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgames_tui.cli import options
from cardgames_tui.cli.commands.export import latest
from cardgames_tui.cli.launch import launch
from cardgames_tui.library.local import LocalLibrary

if TYPE_CHECKING:
    from cardgames_tui.link.replay import Replay
    from cardgames_tui.ui.app import CardGamesApp

LONGEST_ID = 19


@click.command("replay")
@click.argument("source", metavar="[ID|FILE]", required=False)
@options.speed
@options.plain
def command(source: str | None, speed: str | None, plain: bool) -> None:
    """Step through a game: the latest, the one with this number, or an exported file."""
    replay = _find(source)
    if plain:
        from cardgames_tui.cli.plain import run_plain
        from cardgames_tui.ui.plain.replay import PlainReplay

        run_plain(lambda _, read_line, say: PlainReplay(replay, read_line, say).play())
        return

    def page(app: "CardGamesApp") -> None:
        from cardgames_tui.ui.screens.history.replay_screen import ReplayScreen

        app.turn_to(ReplayScreen(replay))

    launch(page, speed)


def stored_number(source: str) -> int | None:
    """None if it names a file."""
    return int(source) if source.isdecimal() and len(source) <= LONGEST_ID else None


def _find(source: str | None) -> "Replay":
    if source is not None and stored_number(source) is None:
        from cardgames_tui.library.replay_file import read_replay

        return read_replay(Path(source))
    with closing(LocalLibrary()) as library:
        return library.replay(latest(library) if source is None else int(source))
