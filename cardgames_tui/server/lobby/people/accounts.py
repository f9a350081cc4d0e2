"""Who people are, and what they are called."""

import re
import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count, dropwhile, filterfalse

from cardgames_tui.engine.names import is_mark, is_of_a_word, name_key, visible
from cardgames_tui.engine.text import printable
from cardgames_tui.engine.value import replace
from cardgames_tui.server.lobby import limits
from cardgames_tui.store.database import Database, StoreError, as_text

LONGEST_NICKNAME = 16
NAMELESS = "guest"
_FIELDS = "id, credential, asked_for, name, seen"
_AS_READ = f"{as_text('id', 'credential', 'asked_for', 'name')}, CAST(seen AS REAL)"
_HAS = "EXISTS (SELECT 1 FROM {} WHERE account = accounts.id)"
_HAS_GAMES = "EXISTS (SELECT 1 FROM seats WHERE account = accounts.id AND hidden = 0)"
_RESERVED = re.compile(r"(bot|server|host|player)[\d_.-]*")


@dataclass
class Account:
    id: str
    credential: str
    """A key's fingerprint, `unix:UID`, or `guest:` and the hash of a code. More may be added."""
    asked_for: str
    """The nickname that was suggested, which may have been somebody else's."""
    name: str
    seen: float = 0.0
    is_new: bool = False
    """It was made for this connection."""

    @property
    def folded_name(self) -> str:
        return self.name.casefold()

    @property
    def is_guest(self) -> bool:
        return self.credential.startswith("guest:")


def nickname(suggestion: str) -> str:
    name = _one_word(suggestion)
    return name if name and not _RESERVED.fullmatch(name_key(name)) else NAMELESS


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
    """Of several that asked for the name, the one that got it; or else the last that was used."""
    fitting = (one for one in accounts if key(name) in map(key, (one.asked_for, one.name)))
    return max(fitting, key=lambda one: (key(one.name) == key(name), one.seen), default=None)


def _needless_guest() -> str:
    lately = f"seen > {time.time() - limits.GUEST_DAYS * 24 * 3600}"
    owns = f"{_HAS.format('decks')} OR ({lately} AND {_HAS_GAMES})"
    return f"credential GLOB 'guest:*' AND NOT ({owns})"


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
        query = "SELECT account FROM further_keys WHERE credential = ?"
        further = (self.get(one) for (one,) in self._database.rows(query, credential))
        return [*self._with("credential", credential), *filter(None, further)]

    def namesakes(self, account: Account) -> list[Account]:
        """For a new account, the one with the name that it asked for, and others who asked."""
        if not account.is_new or account.asked_for in (account.name, NAMELESS):
            return []
        alike = [self.named(account.asked_for), *self._with("asked_for", account.asked_for)]
        return [one for one in alike if one is not None and one.id != account.id]

    def keys(self, account: Account) -> tuple[str, ...]:
        query = "SELECT CAST(credential AS TEXT) FROM further_keys WHERE account = ? ORDER BY rowid"
        further = (key for (key,) in self._database.rows(query, account.id))
        return () if account.is_guest else (account.credential, *further)

    def set_keys(self, account: Account, keys: Sequence[str]) -> None:
        """A guest's first key takes the place of the code, which has been on show all along."""
        first, *further = keys

        def work(db: sqlite3.Connection) -> None:
            db.execute("UPDATE accounts SET credential = ? WHERE id = ?", (first, account.id))
            db.execute("DELETE FROM further_keys WHERE account = ?", [account.id])
            rows = ((account.id, key) for key in further)
            db.executemany("INSERT INTO further_keys VALUES (?, ?)", rows)

        self._database.write(work)
        self._unsaved.clear()
        account.credential = first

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
            account = Account(secrets.token_hex(8), credential, name, unique, is_new=True)
        self.saw(account)
        return account

    def saw(self, account: Account) -> None:
        account.seen = time.time()
        self._unsaved[account.id] = replace(account, is_new=False)
        statement = (
            f"INSERT INTO accounts ({_FIELDS}, folded_name) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET seen = excluded.seen, name = excluded.name,"
            " asked_for = excluded.asked_for, folded_name = excluded.folded_name"
        )
        row = [getattr(account, name) for name in (*_FIELDS.split(", "), "folded_name")]
        if self._database.write_soon(("account", account.id), (statement, row)):
            self._unsaved.clear()

    def _given_marks(self, known: list[Account], suggestion: str) -> Account | None:
        """The account that release 0.1.0 named without its marks, now with them."""
        account = _called(known, _one_word(suggestion, marks=False), str.casefold)
        if account is not None:
            account.asked_for = nickname(suggestion)
            account.name = free_name(account.asked_for, self._names())
        return account

    def _names(self) -> list[str]:
        stored = self._database.rows("SELECT CAST(name AS TEXT) FROM accounts")
        return [name for (name,) in stored] + [one.name for one in self._unsaved.values()]

    def forget_guest(self, account_id: str) -> None:
        """Unless their code would bring back a deck, or a history that is not too old."""
        self._forget(account_id, _needless_guest())

    def tidy(self, in_use: Container[str]) -> None:
        """Forget guests who have nothing to come back to, and the least used of too many."""
        decks, settings = _HAS.format("decks"), _HAS.format("settings")
        guests = f"SELECT id FROM accounts WHERE {_needless_guest()}"
        with suppress(StoreError):
            for (guest,) in self._database.rows(guests):
                if guest not in in_use:
                    self.forget_guest(guest)
            excess = self._database.rows("SELECT count(*) FROM accounts")[0][0] - limits.ACCOUNTS
            if excess > 0:
                rows = self._database.rows(
                    f"SELECT id FROM accounts ORDER BY {decks}, {_HAS_GAMES}, {settings}, seen"
                )
                for account_id in [one for (one,) in rows if one not in in_use][:excess]:
                    self._forget(account_id, "TRUE")

    def _forget(self, account_id: str, condition: str) -> None:
        """All that it owns goes with it."""
        self._unsaved.pop(account_id, None)
        statement = f"DELETE FROM accounts WHERE id = ? AND {condition}"
        self._database.write_soon(("account", account_id), (statement, [account_id]))

    def _with(self, field: str, value: str) -> list[Account]:
        rows = self._database.rows(f"SELECT {_AS_READ} FROM accounts WHERE {field} = ?", value)
        found = {row[0]: Account(*row) for row in rows}
        found |= {one.id: one for one in self._unsaved.values() if getattr(one, field) == value}
        return list(found.values())
