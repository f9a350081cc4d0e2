import warnings
from pathlib import Path

import click

from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.server.paths import JOIN_SOCKET, require_unix

_USUAL = Limits()
_COUNT = click.IntRange(1, 1_000_000)


@click.command("serve", context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="Where to listen; 0.0.0.0 lets others in.")
@click.option("--port", type=click.IntRange(0, 65535), default=2222, help="0 takes any free port.")
@click.option("--authorized-keys", type=Path, metavar="FILE", help="Let only these keys in.")
@click.option("--socket", type=Path, help=f"For cardgames join.  [default: {JOIN_SOCKET}]")
@click.option("--max-connections", type=_COUNT, default=_USUAL.connections, help="In all.")
@click.option(
    "--max-per-address", type=_COUNT, default=_USUAL.per_address, help="Connections, and tables."
)
@click.option("--max-tables", type=_COUNT, default=_USUAL.tables, help="Open or running.")
@click.option(
    "--max-stored-games",
    type=click.IntRange(0, 1_000_000),
    default=_USUAL.stored_games,
    help="Finished games to keep.",
)
def command(
    host: str,
    port: int,
    authorized_keys: Path | None,
    socket: Path | None,
    max_connections: int,
    max_per_address: int,
    max_tables: int,
    max_stored_games: int,
) -> None:
    """Host a lobby that friends reach with ssh."""
    require_unix()
    with warnings.catch_warnings():
        # asyncssh names ciphers that its own dependency has deprecated; a host cannot help that.
        warnings.filterwarnings("ignore", module="asyncssh")
        from cardgames_tui.server.serve import Options, serve

    limits = Limits(max_connections, max_per_address, max_tables, max_stored_games)
    serve(Options(host, port, authorized_keys, socket, limits), click.echo)
