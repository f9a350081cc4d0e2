"""Codes that people read out and type in."""

import hashlib
import re
import secrets

ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
"""Without the letters and digits that are taken for each other."""
TABLE_CODE_LENGTH = 6


def new_table_code() -> str:
    return _drawn(TABLE_CODE_LENGTH)


def new_guest_code() -> str:
    return _grouped(_drawn(12))


def tidied(typed: str) -> str:
    """A code as it was issued, whatever was done to its case, spaces and dashes."""
    code = re.sub(r"[\s-]", "", typed.lower())
    return _grouped(code) if len(code) == 12 else code


def resembles_guest_code(text: str) -> bool:
    """Within one slip of a code; or two, if a digit comes before a letter, as in few names."""
    groups = text.lower().split("-")
    chars = "".join(groups)
    slips = abs(len(chars) - 12) + sum(char not in ALPHABET for char in chars)
    if re.search("[0-9][a-z]", chars):
        return slips + abs(len(groups) - 3) <= 2
    return slips <= 1 and len(groups) == 3


def guest_credential(code: str) -> str:
    """What is stored in place of the code."""
    return "guest:" + hashlib.sha256(code.encode()).hexdigest()[:32]


def _drawn(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def _grouped(code: str) -> str:
    return f"{code[:4]}-{code[4:8]}-{code[8:]}"
