import getpass
import sys
from contextlib import suppress
from pathlib import Path

import click

from cardgames_tui.cli.hang_up import exit_with_terminal
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.server.paths import JOIN_SOCKET, connected, require_linux


@click.command("join")
@click.option("--socket", "path", type=Path, default=JOIN_SOCKET, show_default=True)
@click.option("--name", help="Your nickname. Default: your user name.")
@click.option("--plain", is_flag=True, help="Lines of text, for screen readers.")
def command(path: Path, name: str | None, plain: bool) -> None:
    """Enter the lobby of a server on this machine."""
    require_linux()
    try:
        sock = connected(path)
    except OSError as error:
        problem = f"No server answers at {path} ({error.strerror or error})"
        raise CardGamesError(printable(f"{problem}; start one with cardgames serve.")) from None
    with sock:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
            raise CardGamesError("Playing needs a terminal (over SSH, use ssh -t).")
        exit_with_terminal()
        with suppress(KeyError, OSError):
            name = name or getpass.getuser()
        name = printable(name or "")[:100]
        if plain:
            from cardgames_tui.ui.plain.visit import visit_plain

            farewell = visit_plain(sock, name)
            failed = bool(farewell)
        else:
            from cardgames_tui.ui.hosted.visit import visit

            app = visit(sock, name)
            farewell, failed = app.client.farewell, app.return_code != 0
    if farewell:
        click.echo(farewell, err=True)
    sys.exit(int(failed))
