"""Where a server keeps its files and sockets. Light, since `join` and `admin` need only this."""

import os
import socket
from contextlib import chdir
from pathlib import Path

from cardgames_tui.decks.folders import home
from cardgames_tui.engine.errors import CardGamesError

JOIN_SOCKET = Path("/tmp/cardgames.sock")
"""Every user of the machine can reach it."""
HOST_KEY, LOCK = "host_key", "lock"


def server_folder() -> Path:
    return home().absolute() / "server"


def control_socket() -> Path:
    return server_folder() / "control.sock"


def require_unix() -> None:
    if not hasattr(socket, "AF_UNIX") or not hasattr(os, "fork"):
        raise CardGamesError("Hosting needs Linux or another Unix; playing over ssh does not.")


def require_linux() -> None:
    """Only there can a server ask who is at the other end of a socket."""
    if not hasattr(socket, "SO_PEERCRED"):
        raise CardGamesError("cardgames join needs Linux; reach a server with ssh instead.")


def connected(path: Path) -> socket.socket:
    """Raises OSError."""
    sock = socket.socket(socket.AF_UNIX)
    try:
        sock.settimeout(10)
        # A socket's path may be only about a hundred bytes long.
        with chdir(path.parent):
            sock.connect(path.name)
    except OSError:
        sock.close()
        raise
    return sock
