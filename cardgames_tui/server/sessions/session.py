"""The fork server's program: load every screen once, then fork a session for each order.

This is the only part of the server that imports Textual. The hub runs it, and never imports it.
"""

import fcntl
import gc
import json
import os
import resource
import select
import signal
import socket
import sys
import termios
import traceback
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.server.priority import SCREEN, give_way
from cardgames_tui.server.sessions.fork_server import READY
from cardgames_tui.ui.hosted.preload import preload
from cardgames_tui.ui.hosted.visit import visit
from cardgames_tui.ui.plain.visit import visit_plain

if TYPE_CHECKING:
    # At run time `ui` must be the first to import Textual, since it sets its switches.
    from textual.css.stylesheet import Stylesheet

MOST_MEMORY = 1 << 30
PLAIN_OFFER = "For a screen reader, add the word plain to the end of your ssh command."


def main() -> None:
    orders = socket.socket(fileno=int(sys.argv[1]))
    styles = preload()
    # Collecting would touch every shared page, and so copy it into each session.
    gc.collect()
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    orders.send(READY)
    while 0 not in select.select([0, orders.fileno()], [], [])[0]:
        order, handles, _, _ = socket.recv_fds(orders, 8192, 2)
        try:
            if os.fork() == 0:
                orders.close()
                _live(styles, order, *handles)
        except OSError as error:
            print(f"Cannot start a session: {error.strerror}", file=sys.stderr, flush=True)
        for handle in handles:
            os.close(handle)


def _live(styles: "Stylesheet", order: bytes, terminal: int, link: int) -> NoReturn:
    try:
        # Textual draws on the original stderr, and reports a crash to this one: the server's log.
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="replace")
        details = json.loads(order)
        os.environ.update(details["environment"])
        # The hub has gone, or has already told the guest why not.
        with suppress(CardGamesError, ConnectionError):
            _take_over(terminal)
            if details["plain"]:
                visit_plain(socket.socket(fileno=link), details["name"])
            else:
                print(PLAIN_OFFER)
                visit(socket.socket(fileno=link), details["name"], styles)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(0)


def _take_over(terminal: int) -> None:
    """From now on the hub ends this process by closing the terminal."""
    os.setsid()
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)
    except OSError as error:
        raise ConnectionError from error
    for standard in (0, 1, 2):
        os.dup2(terminal, standard)
    os.close(terminal)
    give_way(SCREEN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


if __name__ == "__main__":
    main()
