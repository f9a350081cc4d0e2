"""Runs the app for the person at this terminal."""

import gc
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from operator import methodcaller
from typing import TYPE_CHECKING

from cardgames_tui.cli.crash import playing
from cardgames_tui.cli.hang_up import exit_with_terminal
from cardgames_tui.engine.errors import CardGamesError, SetupError
from cardgames_tui.engine.text import listed
from cardgames_tui.games import GameInfo
from cardgames_tui.library.local import LocalLibrary
from cardgames_tui.link.library import Library

if TYPE_CHECKING:
    from cardgames_tui.cli.plain import Activity
    from cardgames_tui.link.link import Link
    from cardgames_tui.ui.app import FirstPage


def launch(first_page: "FirstPage | None" = None, speed: str | None = None) -> None:
    """By default, at the menu."""
    _launch(lambda _: first_page, speed)


def launch_plain(activity: "Activity") -> None:
    from cardgames_tui.cli.plain import run_plain

    with playing():
        run_plain(activity)


def launch_game(
    open_game: "Callable[[LocalLibrary], Link]", speed: str | None, *, plain: bool
) -> None:
    if plain:
        from cardgames_tui.cli.plain import play_game

        launch_plain(lambda library, *lines: play_game(open_game(library), library, *lines))
    else:
        _launch(lambda library: methodcaller("open_game", open_game(library)), speed)


def launch_competition(
    open_it: Callable[[LocalLibrary], int], speed: str | None, *, plain: bool
) -> None:
    def first_page(library: LocalLibrary) -> "FirstPage":
        number = library.competition(open_it(library)).id
        return methodcaller("open_competition", number, go_on=True)

    if plain:
        from cardgames_tui.ui.plain.competition import play_through

        launch_plain(lambda library, *lines: play_through(library, open_it(library), *lines))
    else:
        _launch(first_page, speed)


def refuse_races(games: Iterable[GameInfo]) -> None:
    """For a command that was given --plain."""
    if races := listed(dict.fromkeys(info.title for info in games if info.race)):
        raise SetupError(f"{races} is a race, so it needs the full screen; drop --plain.")


def _launch(prepare: "Callable[[LocalLibrary], FirstPage | None]", speed: str | None) -> None:
    """A bad request fails in `prepare`, before the screen clears."""
    # Loading makes objects that last, so looking for garbage among them is wasted time.
    gc.disable()
    with playing(), closing(LocalLibrary()) as library:
        try:
            _run(library, speed, prepare(library))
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
    gc.enable()
    app.run()
    if app.return_code:
        sys.exit(app.return_code)
