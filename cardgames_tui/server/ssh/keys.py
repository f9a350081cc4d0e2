"""The host's own key, and the keys that may enter a private server."""

import codecs
import logging
import os
import re
from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_network
from pathlib import Path

import asyncssh

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable

LARGEST_KEY_FILE = 10_000_000
_NEVER_GRANTED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
OPTIONS_KEPT = {
    *("from", "expiry-time", "restrict", "pty", "environment", "no-touch-required"),
    *("permitopen", "permitlisten", "tunnel", *_NEVER_GRANTED),
    *(f"no-{permission}" for permission in _NEVER_GRANTED),
}
"""Those that asyncssh enforces, that only permit, or that limit what no guest gets anyway."""
_FROM = re.compile(r'(?:^|,)from=("[^"]*"|[^,\s]*)', re.IGNORECASE)
_ADDRESS_WILDCARD = re.compile(r"(?=.*[*?])(?!::ffff:)([\d.*?]+|[\da-f*?]*:[\da-f:*?]*)")
log = logging.getLogger(__name__)


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made on the first start, and kept."""
    try:
        if not os.path.lexists(path):
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_bytes(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            draft.rename(path)
        return asyncssh.import_private_key(_read(path, "the host key"))
    except OSError as error:
        raise _unusable("the host key", path, error.strerror) from None
    except ValueError:
        raise _unusable("the host key", path, "it is not an unencrypted private key") from None


class AuthorizedKeys:
    """A file in OpenSSH's format. A line with a limit that we cannot enforce admits nobody."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.reload()

    def reload(self) -> None:
        """After an error the old keys stay in force."""
        what = "the authorized keys"
        raw = _read(self.path, what)
        # Windows PowerShell writes UTF-16 when a key is redirected to a file.
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = raw.decode("utf-16" if wide else "utf-8-sig", errors="replace")
        lines, faults = [], []
        for number, line in enumerate(map(str.strip, text.splitlines()), 1):
            if line and not line.startswith("#"):
                # asyncssh reads only ASCII, and a key's comment is often its owner's name.
                escaped = line.encode("ascii", "backslashreplace").decode()
                try:
                    lines.append((number, line, asyncssh.import_authorized_keys(escaped)))
                except ValueError as error:
                    faults.append(f"Ignored line {number} of {self.path}: {error}.")
        if not lines:
            raise _unusable(what, self.path, "it must hold public keys, one a line")
        self._lines = lines
        for fault in faults:
            log.warning(printable(fault))

    def allows(self, key: asyncssh.SSHKey, peer: IPv4Address | IPv6Address) -> bool:
        for number, line, keys in self._lines:
            options = keys.validate(key, str(peer), str(peer))
            if options is None:
                continue
            if not (limits := _unenforceable(line, options)):
                return True
            where = f"line {number} of {self.path}"
            log.warning(printable(f"Refused the key on {where}: cannot enforce {limits}."))
        return False


def _unenforceable(line: str, options: Mapping[str, object]) -> str:
    patterns = ",".join(_FROM.findall(line)).replace('"', "").split(",")
    idle = (one for one in patterns if "!" in one and not _can_match(one.removeprefix("!")))
    return ", ".join([*sorted(options.keys() - OPTIONS_KEPT), *(f"from={one}" for one in idle)])


def _can_match(pattern: str) -> bool:
    """No host name is looked up, so excluding one would exclude nobody."""
    try:
        first = ip_network(pattern)[0]
    except ValueError:
        return bool(_ADDRESS_WILDCARD.fullmatch(pattern))
    return not (isinstance(first, IPv6Address) and first.ipv4_mapped)


def _read(path: Path, what: str) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if path.stat().st_size > LARGEST_KEY_FILE or not path.is_file():
            raise _unusable(what, path, "it is not a file of keys")
        return path.read_bytes()
    except OSError as error:
        raise _unusable(what, path, error.strerror) from None


def _unusable(what: str, path: Path, cause: str | None) -> CardGamesError:
    return CardGamesError(printable(f"Cannot read {what} in {path}: {cause}."))
