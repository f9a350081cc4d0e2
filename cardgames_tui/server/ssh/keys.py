"""The host's own key, and the keys that may enter a private server."""

import codecs
import os
from pathlib import Path

import asyncssh

from cardgames_tui.engine.errors import CardGamesError
from cardgames_tui.engine.text import printable

LARGEST_KEY_FILE = 10_000_000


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
    """A file in OpenSSH's format. Of its options, `from=` is honoured."""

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
        try:
            # asyncssh would take an empty text, and let nobody in.
            self._keys = asyncssh.import_authorized_keys(text + "\n")
        except ValueError:
            raise _unusable(what, self.path, "it must hold public keys, one a line") from None

    def allows(self, key: asyncssh.SSHKey, address: str) -> bool:
        return self._keys.validate(key, address, address) is not None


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
