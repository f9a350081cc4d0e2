"""Who people are, and what they are called."""

import re
import secrets
import time
import unicodedata
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import astuple, dataclass
from itertools import chain, count, dropwhile, filterfalse

from cardgames_tui.engine.names import is_mark, is_of_a_word, name_key, visible
from cardgames_tui.engine.text import printable
from cardgames_tui.server.lobby import limits
from cardgames_tui.store.database import Database, StoreError

LONGEST_NICKNAME = 16
_FIELDS = "id, credential, asked_for, name, seen"
_HAS = "EXISTS (SELECT 1 FROM {} WHERE account = accounts.id)"
_RESERVED = re.compile(r"(bot|server|host|player)[\d_.-]*")


@dataclass
class Account:
    id: str
    credential: str
    """A key's fingerprint, `unix:UID`, or `guest:` and the hash of a code."""
    asked_for: str
    """The nickname that was suggested, which may have been somebody else's."""
    name: str
    seen: float = 0.0

    @property
    def folded_name(self) -> str:
        return self.name.casefold()

    @property
    def is_guest(self) -> bool:
        return self.credential.startswith("guest:")


def nickname(suggestion: str) -> str:
    name = _one_word(suggestion)
    return name if name and not _RESERVED.fullmatch(name_key(name)) else "guest"


def _one_word(text: str, *, marks: bool = True) -> str:
    """Only letters with their marks, digits and `_.-`, so that a name hides nothing."""
    chars = unicodedata.normalize("NFKC", visible(text[:100]))
    kept = (char for char in chars if is_of_a_word(char) or char in ".-")
    word = "".join(kept if marks else filterfalse(is_mark, kept))
    word = "".join(dropwhile(lambda char: not char.isalnum(), word))
    return word.rstrip("_.-")[:LONGEST_NICKNAME]


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one that is taken."""
    keys = set(map(name_key, taken))
    names = (name if number == 1 else f"{name}{number}" for number in count(1))
    return next(one for one in names if name_key(one) not in keys)


def _called(accounts: list[Account], name: str, key: Callable[[str], str]) -> Account | None:
    return next((one for one in accounts if key(name) in map(key, (one.asked_for, one.name))), None)


class Accounts:
    """They are read from the store as they are needed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, Account] = {}

    def get(self, account_id: str) -> Account | None:
        return next(iter(self._with("id", account_id)), None)

    def named(self, name: str) -> Account | None:
        """The one with this very name, or else with one that looks like it."""
        name = printable(name)
        alike = (one for one in self._names() if name_key(one) == name_key(name))
        found = (self._with("folded_name", one.casefold()) for one in chain([name], alike))
        return next(chain.from_iterable(found), None)

    def of(self, credential: str) -> list[Account]:
        return self._with("credential", credential)

    def admit(
        self, credential: str, suggestion: str, awaited: Callable[[Account], bool]
    ) -> Account:
        """One key may play under several names, as a household does.

        Under a new name it still gets back a seat that is `awaited`.
        """
        name, known = nickname(suggestion), self.of(credential)
        # Release 0.1.0 kept look-alikes apart, so the very same name comes first.
        account = _called(known, _one_word(suggestion), str.casefold)
        account = account or _called(known, name, name_key) or self._given_marks(known, suggestion)
        account = account or next(filter(awaited, known), None)
        if account is None:
            unique = free_name(name, self._names())
            account = Account(secrets.token_hex(8), credential, name, unique)
        account.seen = time.time()
        self._unsaved[account.id] = account
        statement = (
            f"INSERT INTO accounts ({_FIELDS}, folded_name) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET seen = excluded.seen, name = excluded.name,"
            " asked_for = excluded.asked_for, folded_name = excluded.folded_name"
        )
        row = (*astuple(account), account.folded_name)
        if self._database.write_soon(("account", account.id), (statement, row)):
            self._unsaved.clear()
        return account

    def _given_marks(self, known: list[Account], suggestion: str) -> Account | None:
        """The account that release 0.1.0 named without its marks, now with them."""
        account = _called(known, _one_word(suggestion, marks=False), str.casefold)
        if account is not None:
            account.asked_for = nickname(suggestion)
            account.name = free_name(account.asked_for, self._names())
        return account

    def _names(self) -> list[str]:
        stored = [name for (name,) in self._database.rows("SELECT name FROM accounts")]
        return stored + [one.name for one in self._unsaved.values()]

    def forget_guest(self, account_id: str) -> None:
        """Unless they have made a deck, which their code brings back."""
        self._forget(account_id, f"NOT {_HAS.format('decks')}")

    def tidy(self, in_use: Container[str]) -> None:
        """Forget guests who have nothing to come back to, and the least used of too many."""
        decks, settings = _HAS.format("decks"), _HAS.format("settings")
        guests = f"SELECT id FROM accounts WHERE credential GLOB 'guest:*' AND NOT {decks}"
        with suppress(StoreError):
            for (guest,) in self._database.rows(guests):
                if guest not in in_use:
                    self.forget_guest(guest)
            excess = self._database.rows("SELECT count(*) FROM accounts")[0][0] - limits.ACCOUNTS
            if excess > 0:
                rows = self._database.rows(
                    f"SELECT id FROM accounts ORDER BY {decks}, {settings}, seen"
                )
                for account_id in [one for (one,) in rows if one not in in_use][:excess]:
                    self._forget(account_id, "TRUE")

    def _forget(self, account_id: str, condition: str) -> None:
        """All that it owns goes with it."""
        self._unsaved.pop(account_id, None)
        statement = f"DELETE FROM accounts WHERE id = ? AND {condition}"
        self._database.write_soon(("account", account_id), (statement, [account_id]))

    def _with(self, field: str, value: str) -> list[Account]:
        rows = self._database.rows(f"SELECT {_FIELDS} FROM accounts WHERE {field} = ?", value)
        found = {row[0]: Account(*row) for row in rows}
        found |= {one.id: one for one in self._unsaved.values() if getattr(one, field) == value}
        return list(found.values())
