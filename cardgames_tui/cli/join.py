import getpass
import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.server.places import JOIN_SOCKET, connected, require_unix


@click.command("join")
@click.option("--socket", "path", type=Path, default=JOIN_SOCKET, show_default=True)
@click.option("--name", help="Your nickname. Default: your user name.")
def command(path: Path, name: str | None) -> None:
    """Enter the lobby of a server on this machine."""
    require_unix()
    try:
        sock = connected(path)
    except OSError as error:
        problem = f"No server answers at {path} ({error.strerror or error})"
        raise CardGamesError(printable(f"{problem}; start one with cardgames serve.")) from None
    with sock:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
            raise CardGamesError("Playing needs a terminal (over SSH, use ssh -t).")
        os.environ.setdefault("TEXTUAL_FPS", "120")
        from cardgames_tui.ui.lobby.visit import visit

        with suppress(KeyError, OSError):
            name = name or getpass.getuser()
        app = visit(sock, printable(name or "")[:100])
    if app.farewell:
        click.echo(app.farewell, err=True)
    sys.exit(0 if app.return_code == 0 else 1)
