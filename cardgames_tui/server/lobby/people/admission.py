"""Who may connect: the caps on connections, and the bans."""

from collections import Counter
from dataclasses import astuple, dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from cardgames_tui.server.lobby.limits import Allowances, Limits, Rate
from cardgames_tui.store.database import Database

BANNED = "You are banned from this server."


def peer_address(reported: str) -> IPv4Address | IPv6Address:
    """The one form that every check sees. A socket on `::` reports IPv4 as `::ffff:a.b.c.d`."""
    address = ip_address(reported.partition("%")[0])
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address


def address_group(peer: IPv4Address | IPv6Address) -> str:
    """What counts as one address. An IPv6 subscriber has a whole /64."""
    alone = isinstance(peer, IPv4Address) or peer.is_loopback
    return str(peer if alone else ip_network((peer, 64), strict=False))


@dataclass(frozen=True, slots=True)
class Ban:
    name: str
    credential: str
    address: str
    """Empty when it is not known, or is this machine's own."""


class Admission:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._limits = limits
        self._inside: Counter[str] = Counter()
        self._arrivals = Allowances(Rate(3 * limits.per_address, limits.per_address / 2))
        self._database = database
        self.bans = {key: Ban(*ban) for key, *ban in database.rows("SELECT * FROM bans")}

    @property
    def connections(self) -> int:
        return self._inside.total()

    def enter(self, address: str) -> str:
        """Count a connection in, or say why not."""
        if any(ban.address == address for ban in self.bans.values()):
            return BANNED
        if self._inside[address] >= self._limits.per_address:
            return (
                f"Too many connections from your address (the limit is {self._limits.per_address})."
            )
        if self.connections >= self._limits.connections:
            return f"The server is full ({self._limits.connections} connections); try again later."
        if not self._arrivals[address].spend():
            return "You are connecting too often; wait a few seconds."
        self._inside[address] += 1
        return ""

    def leave(self, address: str) -> None:
        self._inside[address] -= 1
        if not self._inside[address]:
            del self._inside[address]

    def is_banned(self, credential: str) -> bool:
        return any(ban.credential == credential for ban in self.bans.values())

    def ban(self, ban: Ban) -> None:
        key = ban.name.casefold()
        self.bans[key] = ban
        statement = "INSERT OR REPLACE INTO bans VALUES (?, ?, ?, ?)"
        self._database.write_soon(("ban", key), (statement, (key, *astuple(ban))))

    def unban(self, name: str) -> bool:
        key = name.casefold()
        if self.bans.pop(key, None) is None:
            return False
        self._database.write_soon(("ban", key), ("DELETE FROM bans WHERE folded_name = ?", [key]))
        return True

    def tidy(self) -> None:
        self._arrivals.tidy()
