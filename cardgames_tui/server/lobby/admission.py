"""Who may connect: the caps on connections, and the bans."""

import ipaddress
from collections import Counter
from dataclasses import astuple, dataclass

from cardgames_tui.server.lobby.limits import Allowances, Limits, Rate
from cardgames_tui.store.database import Database

BANNED = "You are banned from this server."


def address_group(address: str) -> str:
    """What counts as one address. An IPv6 subscriber has a whole /64."""
    parsed = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(parsed, ipaddress.IPv4Address) or parsed.is_loopback:
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.ip_network((parsed, 64), strict=False))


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
