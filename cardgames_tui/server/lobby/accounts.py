"""Who people are, what they are called, and their settings."""

import json
import re
import secrets
import time
import unicodedata
from collections.abc import Callable, Container
from dataclasses import dataclass, field
from itertools import count

from pydantic import JsonValue

from cardgames_tui.server.lobby import limits
from cardgames_tui.server.lobby.limits import Refusal
from cardgames_tui.server.lobby.records import Ledger, Records

LONGEST_NICKNAME = 16
_RESERVED = re.compile(r"(bot|server|host|player)[\d_.-]*", re.IGNORECASE)


@dataclass
class Account:
    id: str
    credential: str
    """A key's fingerprint, `unix:UID`, or `guest:` and the hash of a code."""
    asked_for: str
    """The nickname that was suggested, which may have been somebody else's."""
    name: str
    seen: float = 0.0
    settings: dict[str, JsonValue] = field(default_factory=dict)

    @property
    def is_guest(self) -> bool:
        return self.credential.startswith("guest:")


def nickname(suggestion: str) -> str:
    """Only letters, digits and `_.-`, so that a name is one word and hides nothing."""
    plain = unicodedata.normalize("NFKC", suggestion[:100])
    name = re.sub(r"[^\w.-]|[\u115f\u1160]", "", plain).strip("_.-")[:LONGEST_NICKNAME]
    return name if name and not _RESERVED.fullmatch(name) else "guest"


def free_name(name: str, taken: Container[str]) -> str:
    """The name, with a number after it if need be. `taken` is case-folded."""
    names = (name if number == 1 else f"{name}{number}" for number in count(1))
    return next(one for one in names if one.casefold() not in taken)


class Accounts:
    def __init__(self, ledger: Ledger) -> None:
        self._records = Records(ledger, "account", Account)
        self._by_id = {account.id: account for account in self._records.load()}
        self._by_name = {account.name.casefold(): account for account in self._by_id.values()}

    def get(self, account_id: str) -> Account | None:
        return self._by_id.get(account_id)

    def named(self, name: str) -> Account | None:
        return self._by_name.get(name.casefold())

    def of(self, credential: str) -> list[Account]:
        return [account for account in self._by_id.values() if account.credential == credential]

    def admit(
        self, credential: str, suggestion: str, awaited: Callable[[Account], bool]
    ) -> Account:
        """One key may play under several names, as a household does.

        Under a new name it still gets back a seat that is `awaited`.
        """
        name, known = nickname(suggestion), self.of(credential)
        same = (
            one for one in known if name.casefold() in map(str.casefold, (one.asked_for, one.name))
        )
        account = next(same, None) or next(filter(awaited, known), None)
        if account is None:
            unique = free_name(name, self._by_name)
            account = Account(secrets.token_hex(8), credential, name, unique)
            self._by_id[account.id] = self._by_name[unique.casefold()] = account
        account.seen = time.time()
        self._records.put(account.id, account)
        return account

    def remember(self, account: Account, key: str, value: JsonValue) -> None:
        settings = {**account.settings, key: value}
        if (
            len(settings) > limits.SETTINGS_EACH
            or len(json.dumps(settings)) > limits.SETTINGS_BYTES
        ):
            raise Refusal("That setting was not kept: this server has no room for more of yours.")
        account.settings = settings
        self._records.put(account.id, account)

    def forget(self, account: Account) -> None:
        if self._by_id.pop(account.id, None):
            del self._by_name[account.name.casefold()]
            self._records.drop(account.id)

    def tidy(self, in_use: Container[str]) -> None:
        """Forget guests who have no seat to come back to, and the least used of too many."""
        spare = [account for account in self._by_id.values() if account.id not in in_use]
        for account in sorted(
            spare, key=lambda one: (not one.is_guest, bool(one.settings), one.seen)
        ):
            if account.is_guest or len(self._by_id) > limits.ACCOUNTS:
                self.forget(account)
