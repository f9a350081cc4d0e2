"""The SSH front: who is at the far end of a connection, and how much it may cost."""

import asyncio
import logging

import asyncssh

from cardgames_tui.engine.text import printable
from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.hub import Hub
from cardgames_tui.server.lobby.limits import Allowance, Rate
from cardgames_tui.server.lobby.people.admission import address_group, peer_address
from cardgames_tui.server.lobby.people.visitor import Origin
from cardgames_tui.server.ssh.channel import Fork, GameChannel
from cardgames_tui.server.ssh.keys import AuthorizedKeys
from cardgames_tui.server.ssh.meter import Meter

REFUSALS = Rate(30, 5)
"""Saying why takes a key exchange, so beyond this a refused connection is only closed."""
FAILURES_LOGGED = Rate(30, 1)
PARTING_SECONDS = 3
MOST_LOGIN_TRIES = 30
log = logging.getLogger(__name__)


class Front:
    """Called, it makes the protocol for a new TCP connection."""

    def __init__(
        self, hub: Hub, fork: Fork, key: asyncssh.SSHKey, authorized: AuthorizedKeys | None
    ) -> None:
        self.hub, self.fork, self.authorized = hub, fork, authorized
        self.callers: set[Caller] = set()
        self.refusals, self.failures = Allowance(REFUSALS), Allowance(FAILURES_LOGGED)
        self._options = asyncssh.SSHServerConnectionOptions(
            config=None,
            server_host_keys=[key],
            server_version="cardgames",
            line_editor=False,
            encoding=None,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            compression_algs=None,
            login_timeout=limits.LOGIN_SECONDS,
            # Clients would pick ChaCha20, which asyncssh sets up anew for every packet.
            encryption_algs="-chacha20*",
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            keepalive_count_max=limits.SILENT_SECONDS // limits.KEEPALIVE_SECONDS - 1,
        )

    def __call__(self) -> asyncio.BaseProtocol:
        caller = Caller(self)
        options = asyncssh.SSHServerConnectionOptions(self._options, server_factory=lambda: caller)
        connection = asyncssh.SSHServerConnection(asyncio.get_running_loop(), options)
        caller.meter = Meter(connection, caller.cut_off)
        return caller.meter

    def drop_unauthorized(self) -> int:
        """After the keys were reloaded."""
        stale = [one for one in self.callers if one.key and not one.may_use(one.key)]
        for caller in stale:
            caller.send_away("Your key is no longer allowed on this server.")
        return len(stale)


class Caller(asyncssh.SSHServer):
    """One connection. It may have one session channel."""

    meter: Meter

    def __init__(self, front: Front) -> None:
        self._front = front
        self.key: asyncssh.SSHKey | None = None
        """Set only once the client has proved that it holds the key."""
        self._offered: asyncssh.SSHKey | None = None
        self._tries = 0
        self._channel: GameChannel | None = None
        self._cut = self._logged_in = False

    def may_use(self, key: asyncssh.SSHKey) -> bool:
        return self._front.authorized is None or self._front.authorized.allows(key, self._peer)

    def send_away(self, reason: str) -> None:
        if self._channel is not None and self._channel.is_playing:
            self._channel.end(reason)
        else:
            self._connection.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def cut_off(self, why: str) -> None:
        if not self._cut and self in self._front.callers:
            self._cut = True
            log.warning("Dropped %s, which %s.", self._peer, why)
            self.send_away(f"Your connection {why}. Any seat of yours is kept.")
            self._close_in(PARTING_SECONDS)

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        loop = asyncio.get_running_loop()
        self._connection = conn
        self._peer = peer_address((conn.get_extra_info("peername") or ("0.0.0.0",))[0])
        self._address = address_group(self._peer)
        self._refusal = self._front.hub.admission.enter(self._address)
        self._front.callers.add(self)
        self._deadline = loop.call_later(limits.LOGIN_SECONDS, self._require_a_game)
        if self._refusal and self._front.refusals.spend():
            log.warning("Refused %s: %s", self._peer, self._refusal)
            self._close_in(PARTING_SECONDS)
        elif self._refusal:
            self._close_in(0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._front.callers.discard(self)
        if not self._refusal:
            self._front.hub.admission.leave(self._address)
        if not (self._logged_in or self._refusal or self._cut) and self._front.failures.spend():
            client = self._connection.get_extra_info("client_version") or "no SSH client"
            cause = exc or ("no key was accepted" if self._tries else "the connection was closed")
            log.warning(printable(f"{self._peer} ({client:.80}) did not log in: {cause!s:.300}"))

    def begin_auth(self, username: str) -> bool:
        if self._refusal:
            self._connection.disconnect(asyncssh.DISC_TOO_MANY_CONNECTIONS, self._refusal)
        return True

    def public_key_auth_supported(self) -> bool:
        return not self._refusal

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Also asked about keys that are merely offered; a login uses the last one asked about."""
        self._offered, self._tries = key, self._tries + 1
        return self._tries <= MOST_LOGIN_TRIES and self.may_use(key)

    def kbdint_auth_supported(self) -> bool:
        return not self._refusal and self._front.authorized is None

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Clients come to this after their keys. With no question, they are let in as guests."""
        self._offered = None
        return self.kbdint_auth_supported()

    def auth_completed(self) -> None:
        self.key, self._logged_in = self._offered, True

    def session_requested(self) -> GameChannel | bool:
        if self._channel is not None:
            return False
        origin = Origin(self.key.get_fingerprint() if self.key else None, self._address)
        self._channel = GameChannel(
            self._front.hub,
            self._front.fork,
            origin,
            self.meter,
            lambda: self._close_in(PARTING_SECONDS),
        )
        return self._channel

    def _require_a_game(self) -> None:
        if self._channel is None or not self._channel.is_playing:
            self._connection.abort()

    def _close_in(self, seconds: float) -> None:
        """A client is given a moment to close the connection itself."""
        loop = asyncio.get_running_loop()
        self._deadline.cancel()
        if self in self._front.callers:
            self._deadline = loop.call_later(seconds, self._connection.abort)
