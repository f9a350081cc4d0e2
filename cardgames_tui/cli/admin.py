import json

import click

from cardgames_tui.cli.commands import HelpfulGroup
from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable
from cardgames_tui.server.paths import connected, control_socket, require_unix


@click.group("admin", cls=HelpfulGroup)
def command() -> None:
    """Look after a running server, as the user who started it."""


@command.command()
def status() -> None:
    """List people, tables and bans."""
    _order("status")


@command.command()
@click.argument("name")
def kick(name: str) -> None:
    """Disconnect somebody. They may come back."""
    _order("kick", name)


@command.command()
@click.argument("name")
def ban(name: str) -> None:
    """Disconnect somebody, and refuse their key and address."""
    _order("ban", name)


@command.command()
@click.argument("name")
def unban(name: str) -> None:
    """Lift a ban."""
    _order("unban", name)


@command.command()
def reload() -> None:
    """Read the authorized keys and the decks again."""
    _order("reload")


@command.command()
@click.option("--cancel", is_flag=True, help="Let new games begin again.")
def drain(cancel: bool) -> None:
    """Begin no new game, and stop once none is in play."""
    _order("undrain" if cancel else "drain")


def _order(*words: str) -> None:
    require_unix()
    path = control_socket()
    try:
        with connected(path) as sock, sock.makefile("rb") as answers:
            sock.sendall(json.dumps(words).encode() + b"\n")
            worked, text = json.loads(answers.readline())
    except (OSError, ValueError):
        where = printable(str(path.parent))
        raise CardGamesError(f"No server is running with its data in {where}.") from None
    if not worked:
        raise CardGamesError(text)
    click.echo(text)
