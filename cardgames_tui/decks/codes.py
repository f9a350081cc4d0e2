"""A whole deck as one word, to send in a chat message.

Between `PREFIX` and `END` it is base 32, which has no case and nothing that a chat program would
take for formatting. The bytes are the version; how many pool cards there are, and a hash of each
one's name; the deck's JSON, deflated, with only a count where a pool card stood; and a CRC-32.
"""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from cardgames_tui.decks.limits import LARGEST_FILE, LONGEST_CODE, Unreadable
from cardgames_tui.decks.pool import pool_cards
from cardgames_tui.games import GameInfo

PREFIX, END = "CGDECK-", "0"
VERSION = 1
_HASH_BYTES, _CHECK_BYTES = 3, 4
_COMMON_WORDS = (
    b'"game":"kanoka","discs":["regions":[{"powers":[{"game":"raka","ranks":[{"game":"kata",'
    b'"kind":"equipment","kind":"effect","kind":"figure","kind":"creature","copies":3,"attack":'
    b'"kariqo":"keywords":["abilities":[{"trigger":"on_play","verb":"damage","target":"amount":'
    b'"flavour":"small_picture":["........","picture":["................","description":"'
    b'{"game":"kari-ta","format":1,"name":"My deck","cards":[3,3,3,2,2,2,1,1,1]}'
)
"""Deflate's dictionary. It is part of version 1, so it never changes."""

_START = re.compile(r"cgdeck\W?", re.IGNORECASE)
_REMARK = re.compile(r"^[ \t]*(?:#|//).*", re.MULTILINE)
_JSON_HEADER = re.compile(r'"game"\s*:', re.IGNORECASE)
_DAMAGED = "the code is damaged; copy all of it again, or ask for it once more"


def holds_code(text: str) -> bool:
    """Not in a list's remark, or in the description of a deck that is JSON."""
    return bool(_START.search(_REMARK.sub("", text))) and not _JSON_HEADER.search(text)


def name_hash(name: str) -> bytes:
    """It does not depend on what else is in the pool."""
    return sha256(name.encode()).digest()[:_HASH_BYTES]


def packed(data: dict[str, Any], pool_names: Sequence[str]) -> str:
    squeeze = zlib.compressobj(9, wbits=-15, zdict=_COMMON_WORDS)
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    body = bytes([VERSION, len(pool_names)]) + b"".join(map(name_hash, pool_names))
    body += squeeze.compress(text.encode()) + squeeze.flush()
    return PREFIX + base64.b32encode(body + _checksum(body)).decode().rstrip("=") + END


def unpacked(text: str) -> tuple[str, list[bytes]]:
    """The JSON and the hashes of the code that is somewhere in this text."""
    body = _checked_bytes(text)
    if body[0] > VERSION:
        raise Unreadable("the code is newer than this program reads; upgrade cardgames-tui")
    end = 2 + _HASH_BYTES * body[1]
    inflate = zlib.decompressobj(wbits=-15, zdict=_COMMON_WORDS)
    try:
        raw = inflate.decompress(body[end:], LARGEST_FILE + 1)
        if len(raw) > LARGEST_FILE:
            raise Unreadable(f"the code holds more than the {LARGEST_FILE:,} bytes of a deck")
        return raw.decode(), [body[at : at + _HASH_BYTES] for at in range(2, end, _HASH_BYTES)]
    except (zlib.error, UnicodeDecodeError):
        raise Unreadable(_DAMAGED) from None


def with_pool_cards(info: GameInfo, entries: Any, hashes: Sequence[bytes]) -> list[Any]:
    """Each count becomes that many of its card."""
    if not isinstance(entries, list) or sum(type(one) is int for one in entries) != len(hashes):
        raise Unreadable(_DAMAGED)
    pool = {name_hash(name): name for name in pool_cards(info.id)}
    if not all(map(pool.__contains__, hashes)):
        raise Unreadable("the code names a card that this release lacks; upgrade cardgames-tui")
    names, key = map(pool.__getitem__, hashes), info.load().listing.count_key
    return [{"name": next(names), key: one} if type(one) is int else one for one in entries]


def _checked_bytes(text: str) -> bytes:
    _, rest, *others = _START.split(_REMARK.sub("", text), maxsplit=2)
    if others:
        raise Unreadable("there is more than one code; give one at a time")
    letters, ended, _ = re.sub("[^A-Za-z0-9]+", "", rest).partition(END)
    if len(letters) > LONGEST_CODE:
        raise Unreadable(f"a code may be {LONGEST_CODE:,} characters at most")
    if not ended:
        raise Unreadable(f"the code is cut short; copy all of it, up to the {END} at its end")
    try:
        raw = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError:
        raise Unreadable(_DAMAGED) from None
    body = raw[:-_CHECK_BYTES]
    if len(body) < 2 or raw[-_CHECK_BYTES:] != _checksum(body):
        raise Unreadable(_DAMAGED)
    return body


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECK_BYTES)
