"""Starts every part of a server, and stops it again in good order."""

import asyncio
import errno
import fcntl
import gc
import logging
import os
import resource
import signal
import socket
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from logging.handlers import RotatingFileHandler
from pathlib import Path

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable, quoted
from cardgames_tui.games import GAMES
from cardgames_tui.link.hosted.wire import prepare
from cardgames_tui.server import paths
from cardgames_tui.server.control import Control
from cardgames_tui.server.lobby.bot_pool import BotPool
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.limits import Limits
from cardgames_tui.server.sessions.fork_server import ForkServer
from cardgames_tui.server.ssh.connection import Front
from cardgames_tui.server.ssh.keys import AuthorizedKeys, host_key
from cardgames_tui.server.unix_sockets import JoinDoor, bound

STOPPING = "The server is stopping. Your games are saved: connect again when it is back."
TIDY_SECONDS = 30
PARTING_SECONDS = 2
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Options:
    host: str
    port: int
    authorized_keys: Path | None
    socket: Path | None
    limits: Limits


def serve(options: Options, announce: Callable[[str], None]) -> None:
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        asyncio.run(Server(options, stack).run(announce))


class Server:
    def __init__(self, options: Options, stack: ExitStack) -> None:
        """Whatever can be wrong with the options is found here, before anything starts."""
        self._options, self._stack = options, stack
        keys = options.authorized_keys
        self._authorized = None if keys is None else AuthorizedKeys(keys)
        self._listener = stack.enter_context(_listening(options.host, options.port))
        self._folder = paths.server_folder()
        try:
            self._claim_folder()
            self._control_socket = self._unix_socket(paths.control_socket(), 0o600)
        except OSError as error:
            cause = "another server is using it" if error.errno == errno.EAGAIN else error.strerror
            raise CardGamesError(printable(f"Cannot use {self._folder}: {cause}.")) from None
        self._key = host_key(self._folder / paths.HOST_KEY)
        self._join_socket, self._how_to_join = self._open_join_socket()

    async def run(self, announce: Callable[[str], None]) -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                loop.add_signal_handler(number, stop.set)
        _allow_many_files()
        self._fork_server = ForkServer()
        self._stack.callback(lambda: self._fork_server.close())
        bots = self._stack.enter_context(closing(BotPool()))
        hub = Hub(self._folder, self._options.limits, bots.think, bots.work)
        front = Front(hub, self._fork, self._key, self._authorized)
        control = Control(front)
        for game in GAMES:
            prepare(game)
        gc.freeze()
        await self._fork_server.ready()
        servers = [
            await loop.create_server(front, sock=self._listener),
            await asyncio.start_server(control.serve, sock=self._control_socket),
        ]
        if self._join_socket is not None:
            servers.append(await loop.create_server(lambda: JoinDoor(hub), sock=self._join_socket))
        announce(self._invitation())
        log.info("Started, with %d tables restored.", len(hub.rooms))
        await _keep_house(hub, control, stop)
        for server in servers:
            server.close()
        hub.close(STOPPING)
        await _see_off(front)
        log.info("Stopped.")

    def _fork(
        self, terminal: int, link: int, name: str, environment: Mapping[str, str], plain: bool
    ) -> None:
        if not self._fork_server.is_alive:
            log.error("The process that starts sessions had died; starting another.")
            self._fork_server.close()
            self._fork_server = ForkServer()
        self._fork_server.fork(terminal, link, name, environment, plain)

    def _claim_folder(self) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # It holds every hand, and a restored backup may be open to other users.
        self._folder.chmod(0o700)
        lock = self._stack.enter_context((self._folder / paths.LOCK).open("w"))
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        to_file = RotatingFileHandler(self._folder / "server.log", "a", 5_000_000, 3, "utf-8")
        # On a full disk, logging would print a traceback for each line.
        logging.raiseExceptions = False
        logging.basicConfig(
            format="%(asctime)s %(levelname)s %(message)s",
            handlers=[to_file, logging.StreamHandler()],
        )
        logging.getLogger("cardgames_tui").setLevel(logging.INFO)

    def _unix_socket(self, path: Path, mode: int) -> socket.socket:
        sock = self._stack.enter_context(bound(path, mode))
        self._stack.callback(path.unlink, missing_ok=True)
        return sock

    def _open_join_socket(self) -> tuple[socket.socket | None, str]:
        """A private server is open to the machine's other users only if it is given --socket."""
        chosen = self._options.socket
        path = (chosen or paths.JOIN_SOCKET).absolute()
        try:
            if not hasattr(socket, "SO_PEERCRED"):
                raise OSError(errno.ENOTSUP, "it needs Linux")
            sock = self._unix_socket(path, 0o600 if self._authorized and not chosen else 0o666)
        except OSError as error:
            problem = printable(f"Cannot listen on {path}: {error.strerror or error}")
            if chosen:
                raise CardGamesError(f"{problem}.") from None
            return None, f"off. {problem}; choose another with --socket."
        return sock, "cardgames join" + f" --socket {path}" * bool(chosen)

    def _invitation(self) -> str:
        address, port = self._listener.getsockname()[:2]
        everywhere = address in ("0.0.0.0", "::")
        host = socket.gethostname() if everywhere else address
        lines = [
            f"Friends join with:  ssh -p {port} NAME@{host}",
            f"Host key:           {self._key.get_fingerprint()}",
            f"On this machine:    {self._how_to_join}",
            f"Data and log:       {self._folder}",
        ]
        if address.startswith("127.") or address == "::1":
            lines.append("Only this machine can connect; add --host 0.0.0.0 to let others in.")
        if self._authorized is not None:
            lines.append(f"Private: only the keys in {self._authorized.path} may enter.")
        return "\n".join(map(printable, lines))


def _listening(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
        return socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except (socket.gaierror, ValueError):
        raise CardGamesError(f"The host {quoted(host)} is no address of this machine.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CardGamesError(
                f"Port {port} is already in use; choose another with --port."
            ) from None
        cause = os.strerror(error.errno or 0)
        raise CardGamesError(f"Cannot listen on {quoted(host)}, port {port}: {cause}.") from None


def _allow_many_files() -> None:
    """A session takes three, and a table one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        wanted = 65536 if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _keep_house(hub: Hub, control: Control, stop: asyncio.Event) -> None:
    seconds = 0
    while not stop.is_set() and not control.is_drained():
        if seconds % TIDY_SECONDS == 0:
            hub.tidy()
        seconds += 1
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), 1)


async def _see_off(front: Front) -> None:
    """Give the clients a moment to receive their last words."""
    for _ in range(PARTING_SECONDS * 20):
        await asyncio.sleep(0.05)
        if not front.callers:
            return
