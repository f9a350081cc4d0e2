"""Who has been off the server, or idle on it, so that a sign-up need not wait for them."""

import asyncio
from collections.abc import Collection

from cardgames_tui.link.hosted import pace


class Absences:
    """It is not stored, so after a restart everybody has only just left."""

    def __init__(self) -> None:
        self._now = asyncio.get_running_loop().time
        self._started = self._now()
        self._left: dict[str, float | None] = {}
        """By account. None while they are here."""
        self._acted: dict[str, float] = {}

    def acted(self, account: str) -> None:
        self._left[account], self._acted[account] = None, self._now()

    def left(self, account: str) -> None:
        self._left[account] = self._now()

    def is_away(self, account: str, turn_seconds: int) -> bool:
        """From a sign-up with that time limit."""
        now, left = self._now(), self._left.get(account, self._started)
        if left is not None and now - left >= pace.organiser_grace(turn_seconds):
            return True
        return now - self._acted.get(account, self._started) >= pace.organiser_idle(turn_seconds)

    def keep_only(self, accounts: Collection[str]) -> None:
        self._left = {one: since for one, since in self._left.items() if one in accounts}
        self._acted = {one: when for one, when in self._acted.items() if one in accounts}
