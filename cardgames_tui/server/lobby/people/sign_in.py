"""Which account a connection may have. The proof is a key or a code, and never a name."""

import asyncio
import logging
from collections.abc import Callable

from cardgames_tui.link.hosted.lobby import (
    KEY_CODE_MINUTES,
    AddKey,
    Identity,
    KeyRequest,
    Notice,
    RemoveKey,
    WantKeyCode,
)
from cardgames_tui.server.lobby import codes, limits
from cardgames_tui.server.lobby.limits import Allowances, Refusal
from cardgames_tui.server.lobby.people.accounts import Account, Accounts
from cardgames_tui.server.lobby.people.admission import BANNED, Admission
from cardgames_tui.server.lobby.people.visitor import Visitor

log = logging.getLogger(__name__)


class SignIn:
    def __init__(self, accounts: Accounts, admission: Admission) -> None:
        self._accounts, self._admission = accounts, admission
        self._wrong_codes = Allowances(limits.WRONG_CODES)
        self._key_codes: dict[str, tuple[str, float]] = {}
        """For an account's id, the hash of its one-time code and when that expires."""

    def tidy(self) -> None:
        self._wrong_codes.tidy()
        self._key_codes = {one: code for one, code in self._key_codes.items() if code[1] > _now()}

    def by_name(
        self, visitor: Visitor, suggestion: str, awaited: Callable[[Account], bool]
    ) -> tuple[Account, str]:
        """The account, and its guest code if it has one. The name may itself be a code."""
        credential, code = visitor.origin.credential, ""
        known = self._accounts.of(credential) if credential else []
        self._refuse_if_banned(credential, *(one.credential for one in known))
        is_own_name = any(one.asked_for.casefold() == suggestion.casefold() for one in known)
        if codes.resembles_guest_code(suggestion) and not is_own_name:
            return self.by_code(visitor, codes.tidied(suggestion))
        if credential is None:
            code = codes.new_guest_code()
            credential = codes.guest_credential(code)
        return self._accounts.admit(credential, suggestion, awaited), code

    def by_code(self, visitor: Visitor, code: str) -> tuple[Account, str]:
        """A guest's code, or a one-time code, which this uses up."""
        self.require_tries(visitor)
        credential = codes.guest_credential(code)
        self._refuse_if_banned(credential)
        account = next(iter(self._accounts.of(credential)), None) or self._redeem(credential)
        if account is None:
            self.count_wrong_code(visitor)
            raise Refusal("That guest code is not known here. Check it, or join under a name.")
        self._refuse_if_banned(account.credential)
        self._accounts.saw(account)
        return account, code if account.is_guest else ""

    def require_tries(self, visitor: Visitor) -> None:
        if self._wrong_codes[visitor.origin.address].left < 1:
            raise Refusal("Too many wrong codes; wait a minute.")

    def count_wrong_code(self, visitor: Visitor) -> None:
        self._wrong_codes[visitor.origin.address].spend()

    def identity(self, visitor: Visitor, code: str = "") -> Identity:
        return Identity(self._accounts.keys(visitor.account), visitor.origin.credential or "", code)

    def handle(self, visitor: Visitor, request: KeyRequest) -> None:
        """Always about the visitor's own account, and the key that their connection proved."""
        account, key, code = visitor.account, visitor.origin.credential, ""
        keys = self._accounts.keys(account)
        match request:
            case AddKey() if key is None:
                raise Refusal("This connection has no key. Connect with one, and give your code.")
            case AddKey() if key is not None and key not in keys:
                if len(keys) >= limits.KEYS_EACH:
                    raise Refusal(f"You have your {limits.KEYS_EACH} keys; remove one first.")
                self._accounts.set_keys(account, (*keys, key))
                log.info("%s added the key %s.", account.name, key)
                visitor.send(Notice(f"This key is yours now: connect with it as {account.name}."))
            case RemoveKey() | WantKeyCode() if key not in keys:
                raise Refusal("Connect with one of your keys to do that.")
            case RemoveKey(doomed):
                if doomed == key or doomed not in keys:
                    raise Refusal("You can remove only another of your own keys.")
                self._accounts.set_keys(account, [one for one in keys if one != doomed])
                # Whoever held that key may have asked for a code with it.
                self._key_codes.pop(account.id, None)
                log.info("%s removed the key %s.", account.name, doomed)
                visitor.send(Notice("That key is no longer yours."))
            case WantKeyCode():
                code, until = codes.new_guest_code(), _now() + 60 * KEY_CODE_MINUTES
                self._key_codes[account.id] = codes.guest_credential(code), until
        visitor.send(self.identity(visitor, code))

    def _redeem(self, credential: str) -> Account | None:
        for account, (wanted, until) in self._key_codes.items():
            if wanted == credential and _now() < until:
                del self._key_codes[account]
                return self._accounts.get(account)
        return None

    def _refuse_if_banned(self, *credentials: str | None) -> None:
        if any(map(self._admission.is_banned, filter(None, credentials))):
            raise Refusal(BANNED)


def _now() -> float:
    return asyncio.get_running_loop().time()
