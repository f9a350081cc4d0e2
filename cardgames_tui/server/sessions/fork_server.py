"""The hub's handle on the process that sessions are forked from."""

import asyncio
import json
import logging
import os
import socket
import subprocess
import sys
from collections.abc import Mapping

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable

READY = b"ready"
START_SECONDS = 120
log = logging.getLogger(__name__)


class ForkServer:
    """It is a fresh interpreter, so that no session inherits a key, a database or a hand."""

    def __init__(self) -> None:
        self._orders, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._orders.setblocking(False)
        # A datagram socket has no end of file, so the fork server learns from its stdin of our end.
        with theirs:
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "cardgames_tui.server.sessions.session",
                    str(theirs.fileno()),
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                pass_fds=[theirs.fileno()],
                env=_environment(),
                cwd="/",
                start_new_session=True,
            )
        loop, self._errors = asyncio.get_running_loop(), _ErrorLog()
        self._reading = loop.create_task(
            loop.connect_read_pipe(lambda: self._errors, self._process.stderr)
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    async def ready(self) -> None:
        """Orders given before this are queued."""
        heard = asyncio.create_task(asyncio.get_running_loop().sock_recv(self._orders, len(READY)))
        either = (heard, self._errors.ended)
        await asyncio.wait(either, timeout=START_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        if heard.cancel():
            raise CardGamesError("The process that draws the screens did not start; see the log.")

    def fork(
        self, terminal: int, link: int, name: str, environment: Mapping[str, str], plain: bool
    ) -> None:
        """Raises OSError if the fork server is too far behind."""
        order = json.dumps({"name": name, "environment": environment, "plain": plain}).encode()
        socket.send_fds(self._orders, [order], [terminal, link])

    def close(self) -> None:
        """Sessions live on, until their terminals close."""
        self._orders.close()
        self._process.kill()
        self._process.wait()


class _ErrorLog(asyncio.Protocol):
    """Takes whatever any session writes as an error, crashes included."""

    def __init__(self) -> None:
        self.ended: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def data_received(self, data: bytes) -> None:
        for line in data.decode(errors="replace").splitlines():
            log.error("session: %s", printable(line.rstrip()))

    def connection_lost(self, exc: Exception | None) -> None:
        self.ended.set_result(b"")


def _environment() -> dict[str, str]:
    """None of the host's own, but for what an interpreter may need to start."""
    kept = ("PYTHONHOME", "LD_LIBRARY_PATH")
    return {name: os.environ[name] for name in kept if name in os.environ} | {
        "PYTHONPATH": os.pathsep.join(os.path.abspath(entry) for entry in sys.path),  # noqa: PTH100
        "PYTHONUTF8": "1",
        "MALLOC_ARENA_MAX": "1",
    }
