"""How long people have been off the server, so that a sign-up need not wait for them."""

import asyncio
from collections.abc import Collection


class Absences:
    """It is not stored, so after a restart everybody has only just left."""

    def __init__(self) -> None:
        self._now = asyncio.get_running_loop().time
        self._started = self._now()
        self._left: dict[str, float | None] = {}
        """By account. None while they are here."""

    def arrived(self, account: str) -> None:
        self._left[account] = None

    def left(self, account: str) -> None:
        self._left[account] = self._now()

    def of(self, account: str) -> float:
        """In seconds."""
        since = self._left.get(account, self._started)
        return 0 if since is None else self._now() - since

    def keep_only(self, accounts: Collection[str]) -> None:
        self._left = {one: since for one, since in self._left.items() if one in accounts}
