"""Every limit of a server. docs/hosting.md states them; keep the two in step."""

from dataclasses import dataclass
from time import monotonic

from cardgames_tui.engine.errors import CardGamesError


class Refusal(CardGamesError):
    """A request that the hub will not grant. The message is for whoever made it."""


@dataclass(frozen=True, slots=True)
class Limits:
    """Those that the operator may set."""

    connections: int = 200
    per_address: int = 20
    """Connections, and tables too."""
    tables: int = 200
    stored_games: int = 20_000

    @property
    def games_each(self) -> int:
        return min(GAMES_EACH, self.stored_games)


@dataclass(frozen=True, slots=True)
class Rate:
    burst: float
    per_second: float


TABLES_EACH, SLOW_TABLES_EACH = 5, 15
INVITATIONS_EACH = 5
WATCHERS = 20
TOURNAMENTS, TOURNAMENTS_EACH = 10, 3
"""That are not over."""
PAST_COMPETITIONS = 1000
SIGN_UP_SECONDS = 24 * 3600
"""How long a sign-up lasts after its last change."""
ACCOUNTS = 10_000
KEYS_EACH = 6
GUEST_DAYS = 90
"""How long an absent guest with no key is remembered for the sake of their history."""
GAMES_EACH = 1000
SETTINGS_EACH = 32
SETTINGS_BYTES = 8192
PROGRESS_EACH, LONGEST_PROGRESS = 500, 100
DECKS_EACH, DECKS = 20, 5000
DECK_BYTES = 48_000
GAMES_LISTED = 500
LATEST_PRACTICE = 1000
"""The hub itself plays a game again up to the move that a guest tries."""

LONGEST_REPLY = 3_000_000
MOST_UNSENT = 4_000_000
"""Bytes that a screen has not read from the hub."""
MOST_UNSHOWN = 1_000_000
"""Bytes that an SSH client has not read from its screen."""
MOST_RECEIVED = 32_000_000
"""Bytes from one SSH connection in its whole life."""
WIDEST, TALLEST = 300, 100

MESSAGES = Rate(500, 80)
"""Above KEYS, since a key may cause a message. A message counts once for each 4 KB begun."""
COSTLY_MESSAGES = Rate(20, 1)
"""Opening or entering a table, a rematch, a hint, and resuming a race."""
CALLS = Rate(200, 20)
"""To the library."""
THINKING = Rate(300, 300 / 3600)
"""Seconds of the pool's processor time, for one account's jobs."""
LEAST_THINKING = 1
"""What must be left of them for a job to go on."""
CHAT = Rate(5, 0.5)
KEYS = Rate(400, 60)
MOUSE_MOVES = Rate(30, 30)
SSH_BYTES = Rate(128_000, 16_000)
"""Besides pastes."""
WRONG_CODES = Rate(5, 1 / 12)

LOGIN_SECONDS = 20
KEEPALIVE_SECONDS, SILENT_SECONDS = 5, 20
IDLE_SECONDS = {"waiting": 15 * 60, "playing": 3 * 24 * 3600, "over": 15 * 60}
"""How long a table lasts with none of its players at it."""
SLOW_IDLE_SECONDS = {"waiting": 7 * 24 * 3600, "playing": 30 * 24 * 3600, "over": 7 * 24 * 3600}
QUICK_SECONDS = 10
"""How long a quick game waits for a person."""


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._when = rate, rate.burst, monotonic()

    @property
    def left(self) -> float:
        now = monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._when) * self._rate.per_second)
        self._when = now
        return self._left

    def spend(self, amount: float = 1) -> bool:
        """Spend all of it, or none and say so."""
        if self.left < amount:
            return False
        self._left -= amount
        return True

    def require(self, amount: float = 1) -> None:
        if not self.spend(amount):
            raise Refusal("Not so fast; wait a moment.")

    def charge(self, amount: float) -> None:
        """For what has been used already, so it may leave a debt."""
        self._left = self.left - amount

    def refund(self, amount: float) -> None:
        self._left += amount


class Allowances:
    """One for each address or account, forgotten once it has filled up again."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._by_address: dict[str, Allowance] = {}

    def __getitem__(self, address: str) -> Allowance:
        return self._by_address.setdefault(address, Allowance(self._rate))

    def tidy(self) -> None:
        spent = self._by_address.items()
        self._by_address = {address: one for address, one in spent if one.left < self._rate.burst}
