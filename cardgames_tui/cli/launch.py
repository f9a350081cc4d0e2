"""Runs the app for the person at this terminal."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import closing
from operator import methodcaller
from typing import TYPE_CHECKING

from cardgames_tui.cli.crash import playing
from cardgames_tui.cli.hang_up import exit_with_terminal
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.library import Library

if TYPE_CHECKING:
    from cardgames_tui.link.link import Link
    from cardgames_tui.ui.app import FirstPage


def launch_game(
    open_game: "Callable[[LocalLibrary], Link]", speed: str | None, *, plain: bool
) -> None:
    if plain:
        from cardgames_tui.cli.plain import launch_plain

        with playing():
            launch_plain(open_game)
    else:
        launch(open_game, speed)


def launch_competition(
    open_it: Callable[[LocalLibrary], int], speed: str | None, *, plain: bool
) -> None:
    if plain:
        from cardgames_tui.cli.plain import launch_plain_competition

        with playing():
            launch_plain_competition(open_it)
    else:
        launch(speed=speed, open_competition=open_it)


def launch(
    open_game: "Callable[[LocalLibrary], Link] | None" = None,
    speed: str | None = None,
    first_page: "FirstPage | None" = None,
    open_competition: Callable[[LocalLibrary], int] | None = None,
) -> None:
    """Open the menu, or go straight into a game. A bad request fails before the screen clears."""
    # Loading makes objects that last, so looking for garbage among them is wasted time.
    gc.disable()
    with playing(), closing(LocalLibrary()) as library:
        try:
            if open_game is not None:
                first_page = methodcaller("open_game", open_game(library))
            if open_competition is not None:
                number = library.competition(open_competition(library)).id
                first_page = methodcaller("open_competition", number, go_on=True)
            _run(library, speed, first_page)
        finally:
            # On screen a long path may have been cut short.
            for notice in library.notices():
                print(notice, file=sys.stderr)


def _run(library: Library, speed: str | None, first_page: "FirstPage | None") -> None:
    # Textual draws on stderr.
    attached = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    if not attached or os.environ.get("TERM") == "dumb":
        raise CardGamesError(
            "Playing needs a terminal (over SSH, use ssh -t); "
            "without one, use play --plain, or choose rules, history, deck or simulate."
        )
    exit_with_terminal()
    # Keys are then answered promptly while a bot thinks in its thread.
    sys.setswitchinterval(0.0005)
    from cardgames_tui.ui.app import CardGamesApp

    app = CardGamesApp(library, speed, first_page)
    gc.freeze()
    # Widgets are made of many small objects, and a collection every 700 would delay frames.
    gc.set_threshold(5000)
    gc.enable()
    app.run()
    if app.return_code:
        sys.exit(app.return_code)
